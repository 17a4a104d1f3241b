#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

void step_side(PlayerTick& tick);

}  // namespace jumplab
