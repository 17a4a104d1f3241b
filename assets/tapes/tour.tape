# What `jumplab` plays when there is no display: a short jump, a struggle out of the sinkhole,
# and a high jump over it.
level lab
20
5 right jump
30 right
expect event land
44 right
expect pit slip
55 left
expect pit none
16 right
36 right jump
expect event jump
