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
29 right jump
