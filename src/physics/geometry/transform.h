#pragma once

#include "physics/geometry/geometry.h"

namespace jumplab {

// Scales, turns, flips and moves.
struct Transform {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  static Transform shift(Vec2 by) { return {.origin = by}; }
  static Transform scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
  static Transform clockwise(double degrees) {
    const double cosine = cos_of_turns(degrees / 360);
    const double sine = sin_of_turns(degrees / 360);
    return {{cosine, sine}, {-sine, cosine}};
  }

  Vec2 operator()(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
  // This one first, and then `next`.
  Transform then(const Transform& next) const {
    const Transform turn{next.x_axis, next.y_axis};
    return {turn(x_axis), turn(y_axis), next(origin)};
  }
};

}  // namespace jumplab
