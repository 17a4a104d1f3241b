#pragma once

#include <optional>
#include <span>

#include "analysis/reach/window.h"

namespace jumplab {

// How hard to look for the best approach to a jump.
enum class Effort {
  full,
  bounded,  // It takes a small part of the time, and gives a rough window.
};

// The most forgiving jump that can be made of `seeds`, if its window is wider than `to_beat`. Each
// seed is a plan that lands, and those with fewer presses come first.
std::optional<Jump> best_approach(std::span<const Plan> seeds, Ticks to_beat, Effort effort,
                                  WindowMeter& meter);

}  // namespace jumplab
