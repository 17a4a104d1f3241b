#pragma once

#include <span>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/balls/pile.h"

namespace jumplab {

// Lets balls bounce off and rest on each other. It changes only their velocity, force and drift;
// they move in `fly`, so no crowd can press one through a solid.
void collide_balls(std::span<Ball> balls, std::vector<CachedContact>& contacts, const Stage& stage,
                   const Surroundings& around);

}  // namespace jumplab
