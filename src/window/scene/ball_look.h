#pragma once

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

// Past this many balls, glows and overlay marks cost time and hide the balls themselves.
inline constexpr std::size_t most_detailed_balls = 300;
// Past this many, only every second or third is drawn, and so on.
inline constexpr std::size_t most_drawn_balls = 100'000;

void draw_balls(Canvas& canvas, const Moment& moment);

}  // namespace jumplab
