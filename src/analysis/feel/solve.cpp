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
  const auto excess_at = [&](double value) {
    parameter.set(tuning, value);
    return probe(tuning) - target;
  };
  const auto is_within = [&](double value, double tolerance) {
    return knob.range.contains(value) &&
           Range{-shortfall_tolerance, tolerance}.contains(excess_at(value));
  };
  const double present = std::get<double>(parameter.get(tuning));
  const Range around = boundary([&](double value) { return (excess_at(value) < 0) == knob.raises; },
                                present > 0 ? present : knob.range.max / 50, knob.range, 1e-6);
  const double exact = knob.raises ? around.max : around.min;
  const double rounded_up = tidied(exact * (knob.raises ? 1 + 5e-5 : 1 - 5e-5));
  // Whichever is tried last stays set.
  return roundest(exact, [&](double value) { return is_within(value, rounding_tolerance); }) ||
         is_within(tidied(exact), length_tolerance / 2) ||
         is_within(rounded_up, length_tolerance / 2) || is_within(exact, length_tolerance);
}

}  // namespace jumplab
