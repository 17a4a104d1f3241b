#pragma once

#include <limits>
#include <vector>

#include "analysis/calibration/game_trace.h"
#include "analysis/trace/tape.h"

namespace jumplab {

// Plays one tape under many tunings, and says how far each strays from a game's trace.
class TraceTrial {
 public:
  struct Mode {
    // After each tick the player is put where the trace has them. An error then stays near where it
    // arose, and depends almost linearly on the values that caused it.
    bool pulls_back = false;
    // The share of a miss that also corrects their speed. More keeps errors shorter, but hides a
    // wrong top speed.
    double speed_gain = 0;
  };

  struct Errors {
    std::vector<Vec2> by_tick;  // The trace's position less the lab's.
    // Of their sizes when pulled back, so that a few wild ticks count little. In free play it is of
    // their squares, which keeps the largest small.
    double sum = 0;
  };

  // The tape's `set` lines are left out, since the tuning is what is sought.
  TraceTrial(Start start, const Tape& tape, const GameTrace& trace);

  // It gives up once the sum is past `most`.
  Errors play(const Tuning& tuning, Mode mode,
              double most = std::numeric_limits<double>::infinity());

  const Start& start() const { return start_; }
  TickNumber ticks_played() const { return ticks_played_; }

 private:
  struct Step {
    std::vector<Change> changes_before;
    Input input;
    Vec2 position;
  };

  Start start_;
  std::vector<Step> steps_;
  TickNumber ticks_played_ = 0;
};

}  // namespace jumplab
