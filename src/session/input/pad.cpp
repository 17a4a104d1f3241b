#include "session/input/pad.h"

namespace jumplab {

Vec2 steering_of(Vec2 stick, double dead_zone) {
  constexpr double full_tilt = 0.9;
  constexpr double steps = 16;  // A trembling thumb must not make a new line of tape on every tick.
  const double tilt = length(stick);
  if (tilt <= dead_zone) return {};
  const double strength = std::min((tilt - dead_zone) / (full_tilt - dead_zone), 1.0);
  // Onto a square, as two keys would give, so that a diagonal runs at full speed too.
  const Vec2 direction = stick / std::max(std::abs(stick.x), std::abs(stick.y));
  const auto part = [&](double share) {
    return std::abs(share) < 0.25 ? 0 : std::round(share * strength * steps) / steps + 0.0;
  };
  return {part(direction.x), part(direction.y)};
}

}  // namespace jumplab
