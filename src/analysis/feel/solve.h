#pragma once

#include <functional>
#include <optional>

#include "physics/tuning/parameter.h"

// One-dimensional searches over positive numbers, for functions that never fall.
namespace jumplab {

// The place in `range` where `outcome` comes nearest to `target`. It looks near `guess` first.
double solve(const std::function<double(double)>& outcome, double target, double guess,
             Range range);

// The middle of the stretch on which a staircase has the value `target`, so that rounding it later
// cannot tip it to the next step.
double middle_of_step(const std::function<Ticks(double)>& staircase, Ticks target, double guess,
                      Range range);

// To so many significant digits. The panel shows five.
double tidied(double number, int digits = 5);

// `number` with the fewest digits, under five, with which it `will_do`.
std::optional<double> roundest(double number, const std::function<bool(double)>& will_do);

}  // namespace jumplab
