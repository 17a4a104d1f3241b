#pragma once

#include "analysis/history/history.h"
#include "window/ui/timeline/time_axis.h"

namespace jumplab {

inline constexpr int plot_count = 5;

// x, y, vx, vy and pit strength, one above the other in `area`, each with its value at `cursor`
// written left of the axis.
void paint_plots(const History& history, const TimeAxis& axis, const Box& area, TickNumber cursor,
                 bool looping, double shown_pixels);

}  // namespace jumplab
