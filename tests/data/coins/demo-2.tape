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
14 right
