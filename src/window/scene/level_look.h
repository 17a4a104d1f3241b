#pragma once

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// All of the level that lies behind the balls and the player.
void draw_level(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
