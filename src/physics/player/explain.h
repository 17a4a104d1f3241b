#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// A tick that has run, as an observer may see it.
struct ObservedTick {
  const Player& before;  // As it began, with timers advanced.
  const Player& after;
  const Input& input;
  const Stage& stage;
  const Surroundings& around;
};

// Adds a diagnosis for each press that came to nothing or was saved.
void explain_presses(const ObservedTick& tick, PlayerReport& report);

}  // namespace jumplab
