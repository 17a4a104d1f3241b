level yard.toml
place 80 200
40
set jump.keep_carry true
50 jump
restart
place 1400 576
60
expect event crushed
30
