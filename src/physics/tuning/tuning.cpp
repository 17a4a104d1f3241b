#include "physics/tuning/tuning.h"

#include <algorithm>

#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

double Curve::at(double time) const {
  const auto after = std::ranges::upper_bound(points, time, {}, &CurvePoint::time);
  if (after == points.begin()) return after->strength;
  const CurvePoint& before = *(after - 1);
  if (after == points.end()) return before.strength;
  return blend(before.strength, after->strength,
               (time - before.time) / (after->time - before.time));
}

std::optional<Ticks> Curve::first_tick_above_zero(int tick_rate) const {
  const Ticks flat_from = to_ticks(points.back().time, tick_rate) + 1;
  for (Ticks tick = 0; tick <= flat_from; ++tick) {
    if (at(static_cast<double>(tick) / tick_rate) > 0) return tick;
  }
  return std::nullopt;
}

Tuning::Tuning() {
  for (const Parameter& parameter : parameters()) parameter.set(*this, parameter.initial);
}

Tuning Tuning::for_tile(double tile) const {
  const double factor = tile / world.tile;
  Tuning converted = *this;
  for (const Parameter& parameter : parameters()) {
    if (scales_with_tile(parameter.unit)) {
      parameter.set(converted, std::get<double>(parameter.get(*this)) * factor);
    }
  }
  converted.world.tile = tile;
  return converted;
}

}  // namespace jumplab
