level yard.toml
place 110 576
3
8 left
6
20 right
30 left
70
expect event fell
