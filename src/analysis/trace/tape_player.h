#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "analysis/trace/tape.h"

namespace jumplab {

struct UnmetExpectation {
  int line = 0;
  Expectation expected;
  TraceRow actual;  // Its events are all those since the previous `expect`.
};

// Plays a tape into a simulation, tick by tick, and checks its `expect` lines.
class TapePlayer {
 public:
  TapePlayer(Tape tape, const Simulation& at_start);

  // Runs one tick, an idle one once the tape has ended.
  void step(Simulation& simulation);

  // The two halves of `step`, for a caller that runs the tick itself.
  Input next_input(const std::function<void(const Change&)>& apply);
  void observe(const Simulation& simulation);

  // Skips any ticks that are left, and checks the remaining expectations against the last one.
  void finish();

  const Tape& tape() const { return tape_; }
  TickNumber ticks_left() const { return ticks_left_; }
  const std::vector<UnmetExpectation>& unmet() const { return unmet_; }
  std::size_t unchecked() const { return unchecked_; }

 private:
  void check(const TapeLine& line);

  Tape tape_;
  TickNumber ticks_left_;
  std::size_t unchecked_;
  std::size_t next_line_ = 0;
  TickNumber ticks_into_line_ = 0;
  TraceRow last_row_;
  bool checked_since_last_tick_ = false;
  std::vector<UnmetExpectation> unmet_;
};

// The player's row for each tick of a tape, up to `most_ticks` or the goal.
std::vector<TraceRow> whole_trace(const Start& start, const Tape& tape, TickNumber most_ticks);

}  // namespace jumplab
