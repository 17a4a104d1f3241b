#pragma once

#include <optional>

#include "analysis/calibration/trace_fit.h"
#include "session/workbench/shell.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// A trace from the user's game, beside what the open tuning makes of the tape that was last played.
class TraceComparer {
 public:
  struct Comparison {
    GameTrace game;
    std::vector<Vec2> lab;  // Empty while no tape is known.
    PathGap gap;
    TickNumber ticks_before = 0;  // Of the run, when the tape began.
  };

  TraceComparer(Workbench& bench, Shell& shell) : bench_(&bench), shell_(&shell) {}

  // Null if there is no trace.
  const Comparison* shown() const { return shown_ ? &*shown_ : nullptr; }
  bool has_tape() const { return tape_.has_value(); }

  // The run is about to play it.
  void note_tape(const Tape& tape);
  void open(GameTrace trace);
  void close() { shown_.reset(); }

  // Follows the open tuning. A trace and its tape go when another level is opened.
  void follow();

  void go_to_parting();
  void fit_tuning();

 private:
  void tell_result();

  Workbench* bench_;
  Shell* shell_;
  std::optional<Tape> tape_;
  TickNumber ticks_before_tape_ = 0;
  Origin level_;
  std::optional<Comparison> shown_;
  std::optional<Start> played_;  // What `shown_` was made from.
};

}  // namespace jumplab
