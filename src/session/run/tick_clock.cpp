#include "session/run/tick_clock.h"

#include <algorithm>
#include <cmath>

namespace jumplab {

void TickClock::add_frame(Duration elapsed, int tick_rate, double speed) {
  const std::int64_t real =
      std::clamp(elapsed, Duration::zero(), longest_frame).count() * tick_rate;
  accumulated_ += std::llround(static_cast<double>(real) * speed);
}

bool TickClock::take_tick() {
  if (accumulated_ < one_tick) return false;
  accumulated_ -= one_tick;
  return true;
}

double TickClock::remainder() const {
  return static_cast<double>(accumulated_) / one_tick;
}

}  // namespace jumplab
