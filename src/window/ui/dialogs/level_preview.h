#pragma once

#include "physics/level/level.h"

namespace jumplab {

// The whole level in plain colours, as an item of `size` pixels.
void draw_level_preview(const Level& level, Vec2 size);

}  // namespace jumplab
