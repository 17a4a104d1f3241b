level yard.toml
place 950 576
3
80 up
expect event climb
5
30 down
20 left jump
expect event jump
place 500 490
15
5 down jump
expect event drop
20
