level yard.toml
set dash.enabled true
place 500 576
5
15 left dash
expect event dash
5
20 right up dash
5
5 dash
30
set dash.directions "four"
3 right dash
20 right jump
expect event jump
