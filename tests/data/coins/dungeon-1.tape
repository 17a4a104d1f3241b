# Found by `reach`.
format 1
level "dungeon"
2
24 right
12 left
1
12 right up
45 right up jump
