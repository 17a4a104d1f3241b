#include "session/run/tick_clock.h"

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

constexpr Duration time_for_ticks = std::chrono::milliseconds(12);

}  // namespace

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

void FrameBudget::note_pointer_in_use() {
  if (very_slow_) rest_until_ = std::max(rest_until_, clock_() + std::chrono::milliseconds(250));
}

void FrameBudget::begin_frame() {
  if (clock_) began_ = clock_();
}

bool FrameBudget::has_time() const {
  return !clock_ || (began_ >= rest_until_ && clock_() - began_ < time_for_ticks);
}

void FrameBudget::end_frame(Duration elapsed, int ticks_run, int ticks_dropped) {
  if (!clock_ || elapsed == Duration{}) return;  // Time stands still behind a dialog.
  const Duration spent = clock_() - began_;
  // One tick cannot be cut short. After a very slow one, the panels get about as long to
  // themselves.
  if (ticks_run > 0) very_slow_ = spent > 5 * time_for_ticks;
  if (spent > 3 * time_for_ticks) rest_until_ = began_ + 2 * spent;

  sums_ = {sums_.elapsed + elapsed, sums_.ticking + spent, sums_.frames + 1,
           sums_.ticks_run + ticks_run, sums_.ticks_dropped + ticks_dropped};
  if (sums_.elapsed < std::chrono::milliseconds(500)) return;
  frames_a_second_ = sums_.frames / std::chrono::duration<double>(sums_.elapsed).count();
  if (sums_.ticks_run > 0) time_a_tick_ = sums_.ticking / sums_.ticks_run;
  share_dropped_ =
      static_cast<double>(sums_.ticks_dropped) / std::max(sums_.ticks_run + sums_.ticks_dropped, 1);
  sums_ = {};
}

}  // namespace jumplab
