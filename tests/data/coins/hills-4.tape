# Found by `reach`.
format 1
level "hills"
2
27 right
44 right jump
10 left
1
22 right
14 left
1
27 right
57 right jump
9 left
1
27 right
28 right jump
