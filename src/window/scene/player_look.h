#pragma once

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// `squash` is a share of their height.
void draw_player(Canvas& canvas, const Moment& moment, double squash = 0);

}  // namespace jumplab
