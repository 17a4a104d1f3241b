#pragma once

#include <vector>

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// A piece of a polygon with upright sides.
struct Strip {
  Vec2 top_left;
  Vec2 top_right;
  Vec2 bottom_right;
  Vec2 bottom_left;
};

// Cuts any polygon, concave too, into strips that can be filled.
std::vector<Strip> cut_into_strips(const std::vector<Vec2>& corners);

void draw_pits(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
