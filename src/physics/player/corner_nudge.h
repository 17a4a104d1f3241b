#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// For a head that is flush under `ceiling`: slides sideways around its corner, if that is near
// enough and the way is free. Returns whether it did.
bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling);

}  // namespace jumplab
