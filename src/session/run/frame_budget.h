#pragma once

#include <functional>
#include <utility>

#include "session/run/tick_clock.h"

namespace jumplab {

// Keeps slow ticks from holding up the window: those that a frame has no time for are dropped, and
// the game slows down.
class FrameBudget {
 public:
  using Clock = std::function<Duration()>;

  // With no clock there is always time, and nothing is measured.
  explicit FrameBudget(Clock clock = {}) : clock_(std::move(clock)) {}

  // While ticks are very slow, none runs until the pointer has been still for a moment.
  void note_pointer_in_use();

  void begin_frame();
  bool has_time() const;
  void end_frame(Duration elapsed, int ticks_run, int ticks_dropped);

  // Each is the mean of the last half second, and 0 until then.
  double frames_a_second() const { return frames_a_second_; }
  Duration time_a_tick() const { return time_a_tick_; }
  double share_dropped() const { return share_dropped_; }

 private:
  struct Sums {
    Duration elapsed{};
    Duration ticking{};
    int frames = 0;
    int ticks_run = 0;
    int ticks_dropped = 0;
  };

  Clock clock_;
  Duration began_{};
  Duration rest_until_{};
  bool very_slow_ = false;
  Sums sums_;
  double frames_a_second_ = 0;
  Duration time_a_tick_{};
  double share_dropped_ = 0;
};

}  // namespace jumplab
