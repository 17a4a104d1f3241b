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
22 right
45 right jump
7
23 right
42 right jump
7
23 right
7
23 right
42 right jump
7
18 right
7
22 right
42 right jump
7
23 right
52 right jump
7
23 right
7
23 right
7
23 right
7
23 right
7
23 right
42 right jump
7
17 right
39 right jump
7
1 right
39 right jump
7
2 right
20 right tap
7
20 right
42 right jump
7
18 right
7
14 right
42 right jump
7
21 right
11 right jump
