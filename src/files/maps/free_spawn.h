#pragma once

#include "physics/level/level.h"

namespace jumplab {

// A place where the usual player fits and is safe: in side view on the leftmost ground that has
// one, and in top view near the middle.
Vec2 free_spawn(const Level& level);

}  // namespace jumplab
