#pragma once

#include <optional>
#include <vector>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Scales, turns, flips and moves.
struct Transform {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  static Transform shift(Vec2 by) { return {.origin = by}; }
  static Transform scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
  static Transform clockwise(double degrees);

  Vec2 operator()(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
  // This one first, and then `next`.
  Transform then(const Transform& next) const;
};

// A shape as a map draws it, which a level may not be able to hold.
struct Outline {
  enum class Form { polygon, ellipse, line, point };

  Form form = Form::polygon;
  std::vector<Vec2> corners;  // An ellipse has those of the box around it, which may be turned.

  static Outline of(const Box& box, Form form = Form::polygon);
  Outline transformed(const Transform& transform) const;

  Box bounds() const;
  // None unless boxes cover it exactly.
  std::optional<std::vector<Box>> as_boxes() const;
  std::optional<Circle> as_circle() const;
  // An ellipse becomes many corners.
  std::vector<Vec2> as_polygon() const;
};

}  // namespace jumplab
