#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/reports/trace_reader.h"
#include "physics/geometry/geometry.h"

namespace jumplab {

// Enough for another language's rounding, and far less than any difference in the rules.
inline constexpr double default_diff_tolerance = 1e-6;

struct TraceDiff {
  bool same = false;
  std::string text;  // Where they part, or what was found equal.
};

// Compares row by row, on the columns that both have. `tolerance` is for positions and velocities.
TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance);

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
