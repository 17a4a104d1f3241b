#pragma once

#include "analysis/history/future_path.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// Why presses did nothing, or what saved them, each briefly at its spot.
void draw_reasons(Canvas& canvas, const Moment& moment, const EventLog& log);

// The played path dotted, and the one under the open tuning as a line.
void draw_future(Canvas& canvas, const Moment& moment, const FuturePath& future);

}  // namespace jumplab
