#pragma once

#include <vector>

#include "analysis/feel/figure.h"
#include "analysis/feel/motions.h"
#include "physics/world/simulation.h"

namespace jumplab {

// How a tuning plays in one view. What would never end, such as a jump without gravity, has no
// figure and an empty picture.
struct Feel {
  Figures figures;
  Flight full_jump;  // Both at top speed.
  Flight tapped_jump;
  SpeedChange speeding_up;
  SpeedChange stopping;
};

Feel measure(const Tuning& tuning, View view);

// The figures of both views.
Figures measure(const Tuning& tuning);

// Where a jump at top speed would go from where the player stands, the way they face, through the
// level as it is. In top view there is only the one hop.
struct Arcs {
  std::vector<Vec2> full;
  std::vector<Vec2> tapped;
};

// Empty unless they are standing.
Arcs arcs_from_player(const Simulation& simulation, const Tuning& tuning);

}  // namespace jumplab
