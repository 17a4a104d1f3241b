#pragma once

#include "analysis/reach/reach.h"

// Questions about the jumps as a graph.
namespace jumplab {

// Of the ways from the start to the goal whose tightest jump is widest, the one whose others are
// simplest and widest too. As indices of `jumps`; empty if there is none.
std::vector<std::size_t> most_forgiving_route(const std::vector<Jump>& jumps);

// The surfaces of each group that was got to, but has no way out, no death and no goal. The group
// that the player starts in is the level itself, and no trap.
std::vector<SurfaceId> find_traps(const Reach& reach, const std::vector<bool>& can_die);

}  // namespace jumplab
