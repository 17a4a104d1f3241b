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
13 right
7
19 right
10 right jump
10 right
12 left
1
5 right
8 left
6
2 right
8 right jump
3 left jump
4 left
15 right
2
2 left
5
23 right
30 right jump
7
15 right
7
16 left
33 left jump
7
4 left
38 left jump
7
23 left
17 left tap
