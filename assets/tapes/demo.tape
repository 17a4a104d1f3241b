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
20 right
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
23 right
42 right jump
7
13 right
7
12 right
7
208
13 right
7
23 right
7
8 right
7
135
18 right
7
33
11 right
40 right jump
7
23 right
42 right jump
7
140
20 right
42 right jump
7
16 right
42 right jump
7
23 right
7
21 right
43 right jump
7
20 right
46 right jump
3
1 right
30 right jump
7
23 right
54 right jump
7
7 right
42 right jump
7
19 right
20 right tap
7
15 right
42 right jump
7
18 right
42 right jump
7
5 right
42 right jump
7
2 right
39 right jump
7
23 right
4 right jump
