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
6 up
