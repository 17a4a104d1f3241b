#pragma once

#include <string>

#include "files/reports/trace_reader.h"

namespace jumplab {

// Enough for another language's rounding, and far less than any difference in the rules.
inline constexpr double default_diff_tolerance = 1e-6;

struct TraceDiff {
  bool same = false;
  std::string text;  // Where they part, or what was found equal.
};

// Compares row by row, on the columns that both have. `tolerance` is for positions and velocities.
TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance);

}  // namespace jumplab
