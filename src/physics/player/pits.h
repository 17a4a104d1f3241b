#pragma once

#include "physics/player/player_tick.h"

// Meeting a pit goes: step in, struggle, fall.
namespace jumplab {

// Samples the ground and decides the stage, the pull, and whether the player falls now.
void feel_pits(PlayerTick& tick);

// Caps the stored velocity of a slipping player, who could otherwise do `top_speed`.
void slow_in_pit(PlayerTick& tick, double top_speed);

// The tick's whole motion: the player's own plus the pull, less what the lip holds back.
Vec2 with_pit_pull(PlayerTick& tick, Vec2 own_motion);

inline double next_pit_weight(Random& draws, const PitTuning& pit) {
  return draws.between(1, 1 + pit.variance);
}

}  // namespace jumplab
