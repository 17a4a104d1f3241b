# Found by `reach`.
format 1
level "hills"
2
22 right
9 left
24 right
47 right jump
