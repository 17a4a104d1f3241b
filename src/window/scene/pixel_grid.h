#pragma once

#include "window/scene/canvas.h"

namespace jumplab {

// For a zoomed view: a line for each level pixel once there is room, and coordinates along the
// top and the left.
void draw_pixel_grid(Canvas& canvas);

}  // namespace jumplab
