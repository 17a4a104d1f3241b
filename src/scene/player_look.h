#pragma once

#include "scene/canvas.h"
#include "scene/moment.h"

namespace jumplab {

void draw_player(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
