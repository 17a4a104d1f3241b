#pragma once

#include "physics/level/level.h"

namespace jumplab {

// A level of `any_level`'s kind, with slopes, lines, ladders, springs, zones and paths thrown in.
Level any_terrain();
// The same with enemies, blocks and pickups.
Level any_terrain_with_state();

}  // namespace jumplab
