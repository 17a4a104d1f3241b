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

// Each is 0 if it finds no jump. Reach has none to compare if its jump takes no press or several.
std::optional<Ticks> window_by_reach(const Start& single_jump);
Ticks window_by_brute_force(const Start& single_jump);

// The surfaces that so many ticks of random input stand on. It starts over now and then.
std::set<SurfaceId> surfaces_of_random_play(const Course& course, const Solo& start, int ticks);

// Whether random play gets out of something that Reach calls a trap.
bool has_false_trap(const Reach& reach, int ticks);

}  // namespace jumplab
