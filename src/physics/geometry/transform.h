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
  // From the unit square.
  static Transform onto(const Box& box) {
    return {{box.width(), 0}, {0, box.height()}, box.top_left()};
  }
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
  Box bounds_of(const Box& box) const {
    return Box::around((*this)(box.top_left()), {})
        .swept(x_axis * box.width())
        .swept(y_axis * box.height());
  }

  bool has_inverse() const { return std::isnormal(cross(x_axis, y_axis)); }
  Transform inverse() const {
    const double area = cross(x_axis, y_axis);
    return shift(Vec2{} - origin)
        .then({Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area});
  }
};

}  // namespace jumplab
