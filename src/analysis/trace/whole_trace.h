#pragma once

#include <vector>

#include "analysis/trace/tape.h"

namespace jumplab {

// The player's row for each tick of a tape, up to `most_ticks` or the goal.
std::vector<TraceRow> whole_trace(const Start& start, const Tape& tape, TickNumber most_ticks);

}  // namespace jumplab
