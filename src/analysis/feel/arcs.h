#pragma once

#include <vector>

#include "physics/world/simulation.h"

namespace jumplab {

// Where a jump at top speed would go from where the player stands, the way they face, through the
// level as it is. In top view there is only the one hop.
struct Arcs {
  std::vector<Vec2> full;
  std::vector<Vec2> tapped;
};

// Empty unless they are standing.
Arcs arcs_from_player(const Simulation& simulation, const Tuning& tuning);

}  // namespace jumplab
