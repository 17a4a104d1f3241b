#pragma once

#include "scene/canvas.h"
#include "scene/moment.h"

namespace jumplab {

// All of the level that lies behind the balls and the player.
void draw_level(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
