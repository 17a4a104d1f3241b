#pragma once

#include <span>

#include "analysis/calibration/trace_fit.h"
#include "window/scene/canvas.h"

namespace jumplab {

struct TraceLook {
  std::span<const Vec2> game;
  std::span<const Vec2> lab;
  std::optional<TickNumber> parting;
  TickNumber tick = 0;  // Of the tape, that is shown now.
  Box body;
};

// Both paths around the shown tick, the game's player on it, and where the paths part.
void draw_game_trace(Canvas& canvas, const TraceLook& look);

}  // namespace jumplab
