# Found by `reach`.
format 1
level "dungeon"
2
19 up
12 down
1
29 right up
12 left down
1
84 right up
12 left
1
84 right down
5 left up
8 left
2
19 down
12 up
1
29 right
12 left
1
19 right up
12 left down
1
19 up
12 down
1
14 up
12 down
1
24 right up
12 left down
1
19 right
12 left
1
24 right down
12 left up
1
75 right down
10 left up
2 left
2
21 right
18 right jump
12 left
1
28 right
18 right jump
12 left
1
6 right
6 left
72 right up
52 right up jump
5 left down
1
24 right down
12 left up
1
29 down
12 up
1
11 right down
51 right down jump
5 left up
1
34 right down
12 left
1
46 left down
10 right up
2 up
2
19 down
12 up
1
19 left
12 right
1
29 left
12 right
1
19 left
12 right
1
14 left
12 right
1
29 left
12 right
1
29 left
12 right
1
16 left
12 right
1
16 left up
45 left up jump
4 up jump
