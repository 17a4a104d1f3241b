#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "physics/base/ticks.h"

namespace jumplab {

struct CurvePoint {
  double time = 0;
  double strength = 0;

  bool operator==(const CurvePoint&) const = default;
};

// A pit's strength over contact time: straight lines between points, flat before and after them.
// Of two points at one time, the later holds from that time on.
struct Curve {
  static constexpr std::size_t max_points = 64;
  static constexpr double max_time = 60;
  static constexpr double max_strength = 100;

  std::vector<CurvePoint> points;  // At least one, in order of time.

  double at(double time) const;
  std::optional<Ticks> first_tick_above_zero(int tick_rate) const;

  bool operator==(const Curve&) const = default;
};

}  // namespace jumplab
