level field.toml
set walk.corner_slide 8
set walk.turn 1500
20 down
10 right
20
place 160 107
30 right
expect event corner_slide
place 380 70
45 right
set walk.model "constant"
10 x=0.5 y=0.25
set walk.model "smooth"
place 70 200
15 left
30
expect event spring
