level yard.toml
set run.sprint_speed 400
place 480 576
5
12 right
10 left
10
place 1045 576
30 right sprint
expect event land
30
place 560 576
set jump.boost 120
10 right
10 right jump
expect event boost
expect event overspeed
40
