#pragma once

#include "physics/base/fixed_list.h"
#include "physics/geometry/geometry.h"
#include "physics/player/events.h"

namespace jumplab {

inline constexpr std::size_t most_sweeps_a_tick = 12;

// What a tick did to the player, as far as the game goes by it.
struct PlayerOutcome {
  Events events;
  bool teleported = false;
  bool blocked = false;                     // Something stopped one of their moves.
  FixedList<Box, most_sweeps_a_tick> path;  // What their box swept.
};

}  // namespace jumplab
