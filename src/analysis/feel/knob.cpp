#include "analysis/feel/knob.h"

#include <cmath>

#include "analysis/feel/solve.h"

namespace jumplab {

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
