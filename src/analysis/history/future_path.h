#pragma once

#include <vector>

#include "analysis/history/history.h"

namespace jumplab {

struct PathPoint {
  Vec2 position;
  Events events;
};

// Two ways on from one tick, each starting with where the player is on it.
struct FuturePath {
  std::vector<Vec2> played;
  std::vector<PathPoint>
      retuned;  // The same inputs under another tuning, until a death or the goal.
  bool differs = false;
};

// Neither goes past `last_tick`, or a restart, a level change or a move by hand.
FuturePath future_path(const History& history, const Simulation& from, const Tuning& tuning,
                       TickNumber last_tick);

}  // namespace jumplab
