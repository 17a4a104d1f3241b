#pragma once

#include "analysis/history/history.h"
#include "analysis/trace/tape.h"

// Parts of a script as tapes.

namespace jumplab {

struct Excerpt {
  Start start;
  Tape tape;
};

// The whole script, cut where the level changes.
std::vector<Excerpt> split_by_level(const Script& script);

// A tape that leads up to `range` from the last fresh start, and expects what happened in it.
// None if the goal came before the range, because `sim` stops there.
std::optional<Excerpt> as_test(const History& history, TickRange range);

}  // namespace jumplab
