# It exercises each basic value, for `jumplab fit --trace-file`. It has only left, right and jump.
format 1
level calibrate

# A jump into the ceiling, which shows the height.
5
25 jump
30

# Off the ledge, a late press, and a long fall with steering.
10 right
3 right jump
14 right
8
10 right
8 left
150

# Speeding up, braking and turning.
70 right
40
30 right
20 left
20

# A whole jump, one that is let go early, and a tap.
60 jump
25
9 jump
55
1 jump
45

# Steering in the air, from a stand.
10 right jump
6 jump
6 right jump
12 left jump
45

# A running jump.
35 right
55 right jump
20 right
25

# Presses that come before the landing, some by little and some by more.
20 jump
2
1 jump
12
1 jump
14
1 jump
16
1 jump
9
1 jump
45
