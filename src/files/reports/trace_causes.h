#pragma once

#include <optional>
#include <string>
#include <vector>

#include "physics/geometry/geometry.h"

namespace jumplab {

// One row of two player traces. A coordinate that they do not share is 0 in both.
struct RowPair {
  Vec2 a;
  Vec2 b;
  double ticks_apart = 0;
};

// The usual slip in a port that explains why the traces part at row `parting`, if one clearly does.
std::optional<std::string> likely_cause_of_parting(const std::vector<RowPair>& rows,
                                                   std::size_t parting, double tolerance);

}  // namespace jumplab
