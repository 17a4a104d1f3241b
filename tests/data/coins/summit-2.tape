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
28 right jump tap=dash
