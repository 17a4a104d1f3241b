#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "physics/geometry/geometry.h"

namespace jumplab {

// One row of two player traces. A number that a trace lacks is 0 throughout.
struct RowPair {
  Vec2 a;
  Vec2 b;
  Vec2 a_velocity;
  Vec2 b_velocity;
  double ticks_apart = 0;
};

struct LikelyCause {
  std::string_view id;  // For programs.
  std::string text;
};

// The usual slip in a port that explains why the traces part at row `parting`. Each is tested by
// making the slip, and none is named unless that gives what the trace has.
std::optional<LikelyCause> likely_cause_of_parting(std::span<const RowPair> rows,
                                                   std::size_t parting, double tolerance);

}  // namespace jumplab
