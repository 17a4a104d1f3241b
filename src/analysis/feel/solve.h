#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "physics/tuning/parameter.h"
#include "physics/tuning/tuning.h"

// One-dimensional searches over positive numbers, for functions that never fall.

namespace jumplab {

// The middle of the stretch on which a staircase has the value `target`, so that rounding it later
// cannot tip it to the next step.
double middle_of_step(const std::function<Ticks(double)>& staircase, Ticks target, double guess,
                      Range range);

// To so many significant digits. The panel shows five.
double tidied(double number, int digits = 5);

// `number` with the fewest digits, under five, with which it `will_do`.
std::optional<double> roundest(double number, const std::function<bool(double)>& will_do);

// In pixels: how near a length counts as met, and how much of that a rounder constant may cost.
inline constexpr double length_tolerance = 0.25;
inline constexpr double rounding_tolerance = 0.01;
// A hero who is short of a length by any more than this does not clear it.
inline constexpr double shortfall_tolerance = 1e-9;
inline constexpr double endless = std::numeric_limits<double>::max();

// A constant to solve for, and whether raising it raises the figure.
struct Knob {
  std::string_view key;
  Range range;
  bool raises = true;

  // With all the range that it may have, but for nought.
  static Knob of(std::string_view key, bool raises = true) {
    return {key, {1e-3, find_parameter(key)->allowed().max}, raises};
  }
};

using Probe = std::function<double(const Tuning&)>;

// For a length, which it never meets from below. Returns whether the target was met.
bool turn_knob(Tuning& tuning, const Knob& knob, const Probe& probe, double target);

}  // namespace jumplab
