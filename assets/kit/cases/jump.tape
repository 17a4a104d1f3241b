level yard.toml
5
40 jump
15
expect event jump
2 jump
24
set jump.buffer 0.3
12 jump
40
set jump.release_cut 0.5
4 jump
30
expect event release_cut
set jump.release_cap 100
4 jump
30
expect event release_cap
place 316 320
3
12 right
20 right jump
expect event jump
