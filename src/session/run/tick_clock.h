#pragma once

#include <chrono>
#include <cstdint>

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
  double remainder() const;

 private:
  // Whole billionths of a tick, so that no rounding builds up and any tick rate divides evenly.
  static constexpr std::int64_t one_tick = Duration::period::den;

  std::int64_t accumulated_ = 0;
};

}  // namespace jumplab
