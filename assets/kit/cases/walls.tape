level yard.toml
set wall.slide true
set wall.jump true
set wall.cling_time 0.1
place 280 400
25 right
expect event wall_slide
3 left
expect event wall_cling
30 left jump
expect event wall_jump
set wall.ledge_grab true
place 287 330
20 right
expect event ledge_grab
40 right up
expect event ledge_climb
