#pragma once

#include <algorithm>
#include <cstdint>

namespace jumplab {

using Ticks = std::int32_t;       // A duration.
using TickNumber = std::int64_t;  // A place in a run; the first tick is 1.

// Rounds halves up, also where the product falls a hair short of the half.
constexpr Ticks to_ticks(double seconds, int tick_rate) {
  return static_cast<Ticks>(seconds * tick_rate + (0.5 + 1e-9));
}

// Timers count up and are compared with the tuning, so a slider also acts on one that is running.
class Stopwatch {
 public:
  void start() { ticks_ = 0; }
  void stop() { ticks_ = stopped; }
  void advance() {
    // One that is stopped compares as huge. With no branch, several advance at once.
    ticks_ += static_cast<std::uint32_t>(ticks_) < std::uint32_t{longest} ? 1 : 0;
  }
  void start_or_advance() { running() ? advance() : start(); }
  void skip_to(Ticks ticks) { ticks_ = std::max(ticks_, ticks); }

  void convert(int old_rate, int new_rate) {
    if (!running()) return;
    ticks_ = std::min(to_ticks(static_cast<double>(ticks_) / old_rate, new_rate), longest);
  }

  bool running() const { return ticks_ != stopped; }
  Ticks ticks() const { return ticks_; }
  // True on the tick it was started and the `span - 1` after it.
  bool within(Ticks span) const { return running() && ticks_ < span; }
  bool reached(Ticks span) const { return running() && ticks_ >= span; }

  bool operator==(const Stopwatch&) const = default;

 private:
  static constexpr Ticks stopped = -1;
  static constexpr Ticks longest = 10'000'000;  // Converting it to any tick rate cannot overflow.

  Ticks ticks_ = stopped;
};

}  // namespace jumplab
