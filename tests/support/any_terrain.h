#pragma once

#include "physics/level/level.h"

namespace jumplab {

// A level of `any_level`'s kind, with slopes, lines, ladders, springs, zones and paths thrown in.
Level any_terrain();

}  // namespace jumplab
