# Found by `reach`.
format 1
level "hills"
2
27 right
44 right jump
10 left
1
24 right
54 right jump
