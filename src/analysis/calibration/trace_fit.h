#pragma once

#include <optional>
#include <vector>

#include "analysis/calibration/game_trace.h"
#include "analysis/trace/tape.h"

namespace jumplab {

inline constexpr TickNumber max_fitted_ticks = 10'000;

struct TraceFit {
  // A value that the trace does not pin down.
  struct Loose {
    const Parameter* parameter = nullptr;
    std::optional<Range> range;  // Of the values tried, those that fit as well. None if all do.
  };

  Tuning tuning;
  PathGap gap;  // What is left.
  TickNumber ticks = 0;
  std::vector<Loose> loose;
};

// The tuning that plays the tape most like the trace. It is that of `start`, with no more changed
// than the trace calls for. The work is bounded by a count of ticks, so the result is repeatable.
TraceFit fit_to_trace(const Start& start, const Tape& tape, const GameTrace& trace);

}  // namespace jumplab
