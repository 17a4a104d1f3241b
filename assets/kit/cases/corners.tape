level yard.toml
set jump.corner_nudge 8
set jump.side_nudge 6
place 173 576
3
45 jump
expect event corner_nudge
place 370 576
30 right
expect event side_nudge
