# Found by `reach`.
format 1
level "hills"
2
27 right
44 right jump
10 left
1
22 right
14 left
1
27 right
57 right jump
9 left
1
17 right
9 left
25 right
45 right jump
9 left
27 right
32 right jump
7 left
1
17 right
9 left
27 right
13 left
3
27 right
99 right jump
9 left
27 right
48 right jump
11 left
2
12 right
11 left
3
27 right
15 left
2
27 right
15 left
2
27 right
14 left
2
25 right
204 right jump
9 left
6 right
40 up
31 right jump
9 left
27 right
44 right jump
10 left
1
27 right
13 right jump
