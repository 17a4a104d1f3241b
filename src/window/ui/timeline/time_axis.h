#pragma once

#include <cmath>

#include "physics/base/ticks.h"
#include "physics/geometry/geometry.h"

namespace jumplab {

// Maps ticks to places across the screen. The timeline and the plots share one.
struct TimeAxis {
  double left = 0;
  double right = 1;
  double first = 0;
  double span = 1;

  double place(TickNumber tick) const {
    return blend(left, right, (static_cast<double>(tick) - first) / span);
  }
  TickNumber tick_at(double x) const {
    return std::llround(first + span * (x - left) / (right - left));
  }
  TickNumber first_tick() const { return static_cast<TickNumber>(std::ceil(first)); }
  TickNumber last_tick() const { return static_cast<TickNumber>(std::floor(first + span)); }
};

}  // namespace jumplab
