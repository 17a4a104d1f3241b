level yard.toml
set slope.pull 600
set slope.uphill_scale 0.7
place 570 576
60 right
10
30 right
5
3 down jump
expect event drop
20
40 left
30 left jump
20
