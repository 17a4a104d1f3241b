#pragma once

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// The stretches of a solid's top that no other solid lies on, as far as they are in view.
std::vector<Range> open_top_of(const Box& box, const BoxIndex& solids, const Box& view);

void draw_solids(Canvas& canvas, const Moment& moment);
// In top view these are bridges.
void draw_one_ways(Canvas& canvas, const Moment& moment);
void draw_movers(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
