# Found by `reach`.
format 1
level "summit"
2
23 right
10 right jump
10 left jump tap
15 right jump tap=dash
7
23 right
7
23 right
41 right jump
15 right jump tap=dash
7
18 right
7
13 right
7
10 right
63 right jump
38 right jump tap
33 right jump tap
7
8 right
7
23 right
7
23 right
5 right tap=dash
28 left jump
14 right jump tap
5 right jump tap
15 right jump tap
1 left up jump tap=dash
18 left jump
5
18 left
7
23 left
7
23 left
7
6 left
35 left jump
42 left jump tap
7
19 left
41 left jump
41 left jump tap
27 left jump tap=dash
7
23 left
12 left jump
1 up jump tap=dash
11 jump
15 right jump tap
31 right jump tap
3
6 jump
24 right jump tap
24 right jump tap
5 right jump tap
16 right jump tap=dash
7
13 right
7
23 right
7
13 right
7
23 right
10 right jump
20 right
18 right tap=dash
7
23 right
31 right jump
15 left jump tap
8 right jump tap=dash
