#pragma once

#include <vector>

#include "analysis/reach/plan.h"

namespace jumplab {

// A way from one surface to another, or to the goal.
struct Jump {
  SurfaceId from = the_start;
  SurfaceId to = the_goal;
  Ticks window = 0;
  Plan plan;
  std::vector<Vec2> path;    // A point for each tick, from the take-off.
  std::vector<Event> moves;  // What is done on the way, in order.
  bool is_rough = false;     // Its window got a bounded effort, and that ran out.

  int presses() const { return static_cast<int>(plan.presses.size()); }
  bool is_walk() const { return presses() == 0 && path.size() <= 2; }

  // Nobody makes one of these on purpose.
  static constexpr Ticks least_window_of_no_stunt = 4;
  bool is_stunt() const { return window < least_window_of_no_stunt; }
};

}  // namespace jumplab
