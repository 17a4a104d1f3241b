#pragma once

#include <optional>
#include <set>

#include "analysis/reach/reach.h"

namespace jumplab {

// Checks of Reach against methods that share nothing with its search. Tests run a few cases of
// each, and the benchmarks many.

// A level whose first two solids are a jump's ends, with perhaps a roof, spikes or a post.
Start any_single_jump();
// A side-view room of tiles with a floor, under a tuning near a preset.
Start any_tile_room();
// Small, in either view, and half of them with slopes, ladders, springs and zones.
Start any_course();
// Such a course, with a goal, and cut into two or four rooms anywhere.
Start any_world();

// Of such a start. The first is null, and the second 0, if it finds no jump.
const Jump* the_single_jump(const Reach& reach);
Ticks window_by_brute_force(const Start& single_jump);

// The surfaces that so many ticks of random input stand on. It starts over now and then.
std::set<SurfaceId> surfaces_of_random_play(const SearchSpace& space, const Solo& start, int ticks);

// Whether random play gets out of something that Reach calls a trap.
bool has_false_trap(const Reach& reach, int ticks);

// What the verdicts on some worlds came to.
struct WorldTally {
  int ok = 0;  // In every room.
  int broken = 0;
  int falsely_ok = 0;      // It has no way that replays from the start to the goal.
  int falsely_broken = 0;  // Random play does what was not found.

  void add(const Start& world, int ticks_of_play);
};

}  // namespace jumplab
