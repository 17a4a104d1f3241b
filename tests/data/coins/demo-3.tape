# Found by `reach`.
format 1
level "demo"
2
23 right
7
23 right
39 right jump
7
18 right
7
23 right
30 right jump
7
23 right
52 right jump
7
23 right
17 right tap
7
10 right
8 right jump
25 right
7
23 right
30 right jump
7
17 right
7
16 left
33 left jump
7
4 left
38 left jump
7
23 left
17 left tap
