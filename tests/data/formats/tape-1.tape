format 1
level "level-1.toml"
tuning "tuning-1.toml"
seed 7
3
4 right jump
2 tap
2 x=0.5 up dash
1 held=jump tap=dash
set jump.gravity 1500
set pit.curve [[0, 0], [0.5, 2]]
add_balls {at = [90, 300], radius = 5}
grab 0 200 200
3 left down
release
remove_ball 1
place 190 280 respawn
2 up
expect event checkpoint
clear_balls
restart
1
expect x 73 0.01
expect pit none
