#pragma once

#include <vector>

#include "physics/balls/ball.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// Movers, and the player if `around` has them, have taken their place for this tick. They bat the
// ball out of their way, though never through a solid.
void take_pushes(Ball& ball, const Stage& stage, const Surroundings& around,
                 std::vector<Contact>& impacts);

}  // namespace jumplab
