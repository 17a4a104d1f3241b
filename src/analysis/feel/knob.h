#pragma once

#include <functional>
#include <limits>
#include <string_view>

#include "physics/tuning/parameter.h"
#include "physics/tuning/tuning.h"

// Solving for one constant of a tuning.
namespace jumplab {

// In pixels: how near a length counts as met, and how much of that a rounder constant may cost.
inline constexpr double length_tolerance = 0.25;
inline constexpr double rounding_tolerance = 0.01;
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

// For a length. Returns whether the target was met.
bool turn_knob(Tuning& tuning, const Knob& knob, const Probe& probe, double target);

}  // namespace jumplab
