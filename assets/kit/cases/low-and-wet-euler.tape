level pool.toml
set world.integrator euler
set run.drag 0.5
set jump.drag 0.2
set crouch.height 20
set wall.climb_speed 120
set glide.fall_speed 60
set ladder.through_floors true
25 right
1 right down
expect event slide
expect event crouch
50 right down
140 right
1 right up
expect event wall_climb
95 right up
30 right jump
30 down
1 jump
expect event stroke
60 up
30 jump
expect event glide
place 996 576
50 up
5 right jump
30 up
