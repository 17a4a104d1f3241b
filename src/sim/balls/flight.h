#pragma once

#include <vector>

#include "sim/balls/ball.h"
#include "sim/stage.h"
#include "sim/surroundings.h"

namespace jumplab {

// Moves a ball through one tick under its gathered force, bouncing off what it meets. Each bounce
// is added to `impacts`; resting on something is not.
void fly(Ball& ball, const Stage& stage, const Surroundings& around, std::vector<Contact>& impacts);

}  // namespace jumplab
