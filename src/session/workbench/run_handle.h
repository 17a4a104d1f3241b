#pragma once

#include "files/text/input_limits.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// All that a panel may do to the run. None of it can part the run from the document.
class RunHandle {
 public:
  explicit RunHandle(Workbench& bench) : bench_(&bench) {}

  void seek(TickNumber tick) {
    bench_->run().seek(tick);
    bench_->follow_run();
  }
  void mark(std::optional<TickRange> range) { bench_->run().mark(range); }
  void set_speed(double speed) { bench_->run().set_speed(speed); }
  Breakpoints& breakpoints() { return bench_->run().breakpoints(); }
  // For the player and the balls.
  void apply(const Change& change) { bench_->apply(change); }
  bool add_balls(const BallGroup& group) {
    return bench_->messages.attempt([&] {
      if (std::ssize(bench_->simulation().balls()) + group.count > max_balls) {
        throw InputError({}, "there can be at most " + std::to_string(max_balls) + " balls");
      }
      apply(group);
    });
  }

 private:
  Workbench* bench_;
};

}  // namespace jumplab
