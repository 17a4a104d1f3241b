#pragma once

#include <span>
#include <vector>

#include "physics/base/ticks.h"
#include "physics/player/input.h"
#include "physics/world/change.h"

namespace jumplab {

// All that was fed into a run: where it started, each tick's input, and each change in between.
// Playing it again gives the same bits.
class Script {
 public:
  // The input from `first_tick` until the next run of input. A press is on that tick only.
  struct InputRun {
    TickNumber first_tick = 0;
    Input input;
  };

  struct TimedChange {
    TickNumber after_tick = 0;
    Change change;
  };

  explicit Script(Start start) : start_(std::move(start)) {}

  // Both add to the end.
  void add(const Input& input, TickNumber ticks = 1);
  void add(const Change& change);

  // Keeps the ticks up to `tick`, and none of the changes after it.
  void cut_after(TickNumber tick);

  const Start& start() const { return start_; }
  TickNumber last_tick() const { return last_tick_; }
  Input input_at(TickNumber tick) const;
  // The last tick on which the input of `tick` is merely held on.
  TickNumber input_lasts_until(TickNumber tick) const;
  const std::vector<TimedChange>& changes() const { return changes_; }
  std::span<const TimedChange> changes_after(TickNumber tick) const;

  std::size_t bytes() const {
    return inputs_.capacity() * sizeof(InputRun) + changes_.capacity() * sizeof(TimedChange);
  }

 private:
  std::vector<InputRun>::const_iterator run_after(TickNumber tick) const;

  Start start_;
  TickNumber last_tick_ = 0;
  std::vector<InputRun> inputs_;
  std::vector<TimedChange> changes_;
};

}  // namespace jumplab
