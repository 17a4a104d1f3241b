#include "analysis/feel/solve.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>

namespace jumplab {
namespace {

// Narrows down where `too_low` stops being true.
Range boundary(const std::function<bool(double)>& too_low, double guess, Range range,
               double precision) {
  guess = std::clamp(guess, range.min, range.max);
  Range around{guess, guess};
  if (too_low(guess)) {
    do {
      around = {around.max, std::min(2 * around.max, range.max)};
    } while (around.min < range.max && too_low(around.max));
  } else {
    do {
      around = {std::max(around.min / 2, range.min), around.min};
    } while (around.max > range.min && !too_low(around.min));
  }
  while (around.max - around.min > precision * around.max) {
    const double middle = (around.min + around.max) / 2;
    (too_low(middle) ? around.min : around.max) = middle;
  }
  return around;
}

// The place in `range` where `outcome` comes nearest to `target`. It looks near `guess` first.
double solve(const std::function<double(double)>& outcome, double target, double guess,
             Range range) {
  const Range around =
      boundary([&](double place) { return outcome(place) < target; }, guess, range, 1e-6);
  return std::abs(outcome(around.min) - target) <= std::abs(outcome(around.max) - target)
             ? around.min
             : around.max;
}

}  // namespace

double middle_of_step(const std::function<Ticks(double)>& staircase, Ticks target, double guess,
                      Range range) {
  const auto start_of = [&](Ticks step) {
    const auto too_low = [&](double place) { return staircase(place) < step; };
    return boundary(too_low, guess, range, 1e-6).max;
  };
  const double middle = (start_of(target) + start_of(target + 1)) / 2;
  if (staircase(middle) == target) return middle;

  // Apex hang saws teeth into the stairs, so the step may be a narrow one nearby.
  constexpr int tries = 32;
  const double stride = middle / (8.0 * target);
  for (int count = 2; count < 2 * tries; ++count) {
    const int strides = count % 2 == 0 ? count / 2 : -count / 2;
    const double place = middle + stride * strides;
    if (range.contains(place) && staircase(place) == target) return place;
  }
  return middle;
}

double tidied(double number, int digits) {
  const std::string text = fmt::format("{:.{}g}", number, digits);
  fast_float::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::optional<double> roundest(double number, const std::function<bool(double)>& will_do) {
  for (int digits = 1; digits < 5; ++digits) {
    if (will_do(tidied(number, digits))) return tidied(number, digits);
  }
  return std::nullopt;
}

bool turn_knob(Tuning& tuning, const Knob& knob, const Probe& probe, double target) {
  const Parameter& parameter = *find_parameter(knob.key);
  const double direction = knob.raises ? 1 : -1;
  const auto outcome = [&](double value) {
    parameter.set(tuning, value);
    return direction * probe(tuning);
  };
  const auto error_at = [&](double value) { return std::abs(outcome(value) - direction * target); };
  const double present = std::get<double>(parameter.get(tuning));
  const double exact =
      solve(outcome, direction * target, present > 0 ? present : knob.range.max / 50, knob.range);
  const auto is_as_good = [&](double value) {
    return knob.range.contains(value) && error_at(value) <= rounding_tolerance;
  };
  // Whichever is tried last stays set.
  return roundest(exact, is_as_good) || error_at(tidied(exact)) <= length_tolerance / 2 ||
         error_at(exact) <= length_tolerance;
}

}  // namespace jumplab
