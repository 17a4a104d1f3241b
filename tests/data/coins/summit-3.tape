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
10 right jump tap
1 up jump tap=dash
7 jump
