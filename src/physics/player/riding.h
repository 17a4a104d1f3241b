#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// Movers have taken their place for this tick: they carry a rider, push whom they meet, and crush
// whom they pin.
void meet_movers(PlayerTick& tick);

}  // namespace jumplab
