#pragma once

#include "analysis/reach/changes.h"
#include "window/scene/jump_demo.h"

namespace jumplab {

// A jump that is drawn, and why.
struct ShownJump {
  enum class Why { tightest, route, pointed, broke, opened, tighter };

  const Jump* jump = nullptr;
  Why why{};
  std::shared_ptr<const Course> course;  // That it was found on.
  Ticks window_before = 0;               // If it is tighter.
  bool is_stale = false;

  // As in "new, 7 ticks".
  std::string verdict() const;
};

Colour colour_of(ShownJump::Why why);

// A stale one is dimmed.
void draw_reach(Canvas& canvas, const Reach& reach, const std::vector<ShownJump>& jumps,
                const Jump* lit, bool stale, double level_time);

// The strip along its top, or the ground that it is; a mover's at that time.
std::vector<Box> patches_of(const Surface& surface, const Course& course, double level_time);

}  // namespace jumplab
