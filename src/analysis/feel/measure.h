#pragma once

#include "analysis/feel/figure.h"
#include "analysis/feel/motions.h"

namespace jumplab {

// How a tuning plays in one view. What would never end, such as a jump without gravity, has no
// figure and an empty picture.
struct Feel {
  Figures figures;
  Flight full_jump;  // Both at top speed.
  Flight tapped_jump;
  SpeedChange speeding_up;
  SpeedChange stopping;
};

Feel measure(const Tuning& tuning, View view);

// The figures of both views.
Figures measure(const Tuning& tuning);

}  // namespace jumplab
