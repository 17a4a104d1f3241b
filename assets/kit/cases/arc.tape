level yard.toml
set jump.hold_time 0.1
set jump.apex_speed 120
set jump.apex_gravity_scale 0.5
set jump.fall_gravity_scale 1.5
set jump.fast_fall_scale 2
set jump.run_bonus 80
set jump.air_jumps 1
5
5 left
40 jump
2
20 jump
60 down
expect event run_bonus
expect event hold
expect event apex_hang
expect event fall_gravity
expect event air_jump
expect event fast_fall
