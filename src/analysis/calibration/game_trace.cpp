#include "analysis/calibration/game_trace.h"

namespace jumplab {

PathGap gap_between_paths(std::span<const Vec2> a, std::span<const Vec2> b) {
  PathGap gap;
  for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index) {
    gap.largest = std::max(gap.largest, length(a[index] - b[index]));
    if (!gap.parting && gap.largest > same_feel_tolerance) gap.parting = index + 1;
  }
  return gap;
}

}  // namespace jumplab
