#pragma once

#include "scene/canvas.h"
#include "scene/moment.h"

namespace jumplab {

void draw_solids(Canvas& canvas, const Moment& moment);
// In top view these are bridges.
void draw_one_ways(Canvas& canvas, const Moment& moment);
void draw_movers(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
