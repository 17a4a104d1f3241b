#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// Ends a dash whose time is up, starts one on a press, and sets the velocity while one lasts.
void dash(PlayerTick& tick);

}  // namespace jumplab
