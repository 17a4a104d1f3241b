#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// Adds gravity to vy, as the hold, the apex, the release and the fall scale it.
void fall(PlayerTick& tick);

// Limits the falling speed of a player who pushes into a wall.
void slide_on_wall(PlayerTick& tick);

}  // namespace jumplab
