#pragma once

#include "scene/canvas.h"
#include "scene/moment.h"

namespace jumplab {

// `squash` is a share of their height.
void draw_player(Canvas& canvas, const Moment& moment, double squash = 0);

}  // namespace jumplab
