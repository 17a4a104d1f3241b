#pragma once

#include <optional>
#include <vector>

#include "analysis/reach/window.h"

namespace jumplab {

// How hard to look for the best approach to a jump.
enum class Effort {
  full,
  sampled,  // It scans only a sample of the other approaches.
  bounded,  // It takes a small part of the time, and gives a rough window.
};

// The most forgiving jump that can be made of `seeds`, if its window is wider than `to_beat`. Each
// seed is a plan that lands.
std::optional<Jump> best_approach(std::vector<Plan> seeds, Ticks to_beat, Effort effort,
                                  WindowMeter& meter);

}  // namespace jumplab
