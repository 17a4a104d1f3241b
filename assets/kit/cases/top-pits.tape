level field.toml
place 40 310
10 right
25 right jump
expect event hop
expect no event hurt
place 290 420
35 right
place 440 220
14 right
90
expect event fell
place 310 344
30
25 jump
30
