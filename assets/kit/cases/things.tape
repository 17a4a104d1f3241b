level yard.toml
place 1016 540
40
expect event spring
place 1180 576
45 right
expect event coin
expect event checkpoint
expect event hurt
35
expect event respawn
place 1550 560
70
expect event fell
place 1450 576
20 right
expect event goal
