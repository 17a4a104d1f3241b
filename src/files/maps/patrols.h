#pragma once

#include <span>

#include "files/maps/role_values.h"
#include "physics/level/stage.h"

namespace jumplab {

// Gives a mover that has no path the longest way to and fro that the terrain and the `stops` leave
// it. It starts where it is. Returns whether it moves.
bool send_on_patrol(Mover& mover, Patrol patrol, double speed, const Stage& stage,
                    std::span<const Box> stops);

}  // namespace jumplab
