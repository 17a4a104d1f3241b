#pragma once

#include <span>
#include <vector>

#include "sim/balls/ball.h"
#include "sim/stage.h"
#include "sim/surroundings.h"

namespace jumplab {

// One tick of the balls. `impacts` is refilled with their bounces.
void step_balls(std::span<Ball> balls, const Stage& stage, const Surroundings& around,
                std::vector<Contact>& impacts);

}  // namespace jumplab
