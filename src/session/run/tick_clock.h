#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <utility>

namespace jumplab {

using Duration = std::chrono::nanoseconds;

inline double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

// Turns frame times into whole ticks, and a remainder to draw by.
class TickClock {
 public:
  // After a longer stall the game goes on from where it was, rather than racing to catch up.
  static constexpr Duration longest_frame = std::chrono::milliseconds(250);

  void add_frame(Duration elapsed, int tick_rate, double speed);

  // Takes one tick's time out, if there is that much.
  bool take_tick();

  // Sets the time to just before the next tick.
  void fill() { accumulated_ = one_tick - 1; }

  // How far the time is from the last tick toward the next, from 0 to 1.
  double remainder() const { return static_cast<double>(accumulated_) / one_tick; }

 private:
  // Whole billionths of a tick, so that no rounding builds up and any tick rate divides evenly.
  static constexpr std::int64_t one_tick = Duration::period::den;

  std::int64_t accumulated_ = 0;
};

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
