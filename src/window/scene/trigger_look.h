#pragma once

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// Hazards, checkpoints, the goal and coins.
void draw_triggers(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
