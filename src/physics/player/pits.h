#pragma once

#include "physics/player/player_tick.h"

// Meeting a pit goes: step in, struggle, fall.
namespace jumplab {

// Samples the ground and decides the stage, the pull, and whether the player falls now.
void feel_pits(PlayerTick& tick);

// Caps the stored velocity of a slipping player, who could otherwise do `top_speed`.
void slow_in_pit(PlayerTick& tick, double top_speed);

// The tick's whole motion: their own, the pit's pull and the `drift` of wind or a platform, as far
// as the lip of a pit lets it go.
Vec2 among_pits(PlayerTick& tick, Vec2 own_motion, Vec2 drift);

// The lip does not hold against a mover.
void tear_from_lip(PlayerTick& tick);

inline double next_pit_weight(Random& draws, const PitTuning& pit) {
  return draws.between(1, 1 + pit.variance);
}

}  // namespace jumplab
