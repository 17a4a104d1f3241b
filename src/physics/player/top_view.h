#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

void step_top(PlayerTick& tick);

// How far through its air time the hop is after the last tick, from 0 to 1; 0 on the ground.
double hop_progress(const Player& player, const Stage& stage);

}  // namespace jumplab
