#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// Steers vx, unless a dash or a wall jump has taken the steering away.
void run(PlayerTick& tick);

}  // namespace jumplab
