#pragma once

#include "session/editor/tools.h"
#include "window/scene/canvas.h"

namespace jumplab {

inline constexpr double icon_side = 24;

// Of a tool that is no form of another, in a square of that side.
void draw_icon(Canvas& canvas, Tool tool);

}  // namespace jumplab
