# Found by `reach`.
format 1
level "summit"
2
23 right
10 right jump
10 left jump tap
15 right jump tap=dash
7
8 right
7
23 right
7
20 right
41 right jump
41 right jump tap
34 right jump tap=dash
32
18 right
7
11 right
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
8 left
7
23 left
7
23 left
36 left jump
10 left jump tap
21 left
7
13 left
7
14 left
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
18 right
7
17 right
36 right jump
21 right jump tap=dash
5 right jump tap
24 right
7
10 jump
1 right up jump tap=dash
14 right jump
10 left jump tap
8 left
4
5 jump
1 up jump tap=dash
10 jump
10 right jump tap
5 right
7
23 left
35 left jump
7
15 left
5 left tap=dash
26 right jump
20 left jump tap=dash
7
13 left
35 left jump
41 left jump tap
7
58
3 left
16 left jump
10 right jump tap
10 left jump tap
5 left
1 right up tap=dash
21 right
7
13 right
7
22 right
41 right jump
31 right jump tap
7
20 right
10 right jump
15 left jump tap
1 up jump tap=dash
10 jump
16 right jump
7
15 left
15 left jump
9 left jump tap
10 right jump tap
1 left up jump tap=dash
28 left jump
7
18 left
7
23 left
36 left jump
11 left jump tap=dash
