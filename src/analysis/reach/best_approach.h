#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "analysis/reach/window.h"

namespace jumplab {

// How hard to look for the best approach to a jump.
enum class Effort {
  full,
  bounded,  // It takes a small part of the time, and gives a rough window.
};

// Tells when a jump has had its share of the search. A narrow window gets more.
class Allowance {
 public:
  Allowance(Effort effort, const WindowMeter& meter) : effort_(effort), meter_(&meter) {}

  bool is_bounded() const { return effort_ == Effort::bounded; }

  bool is_spent_at(Ticks window) const {
    const Course& course = meter_->course();
    const std::int64_t seconds = course.is_narrow(window) ? 40 : 25;
    return window >= course.second || (is_bounded() && window > 0 &&
                                       meter_->ticks_run() - forgiven_ > seconds * course.second);
  }

  // Whether a window that was found in strides can be left at that.
  bool may_leave_unchecked(Ticks window) const {
    return is_bounded() && !meter_->course().is_narrow(window);
  }

  // For another kind of approach, to which only half of what was spent counts.
  Allowance renewed() const {
    Allowance next = *this;
    next.forgiven_ = meter_->ticks_run() / 2;
    return next;
  }

 private:
  Effort effort_;
  const WindowMeter* meter_;
  std::int64_t forgiven_ = 0;
};

// The most forgiving jump that can be made of `seeds`, if its window is wider than `to_beat`. Each
// seed is a plan that lands, and those with fewer presses come first.
std::optional<Jump> best_approach(std::span<const Plan> seeds, Ticks to_beat, Effort effort,
                                  WindowMeter& meter);

}  // namespace jumplab
