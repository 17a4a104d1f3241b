#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "physics/geometry/transform.h"
#include "physics/level/things.h"

namespace jumplab {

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

// A drawn shape, as what a level can hold of one kind.
struct Fitted {
  std::vector<Box> boxes;
  std::vector<Thing> others;  // Slopes, and pits that are no boxes.
  std::string_view caveat;    // What had to change, as in "has no area, and was left out".
};

// `picture` is the box of the tile that the shape belongs to, if it does. Sides that were drawn
// nearly upright, or nearly on its edge, are put there.
Fitted fit_outline(const Outline& outline, ThingKind kind, const Level& level,
                   const std::optional<Box>& picture);

// What a point stands for: a tile around it, or in side view a tile that stands on it.
Box tile_at(Vec2 point, bool stands, const Level& level);

// Sums and turns leave noise in the last digits, which would keep neighbours from merging.
double without_noise(double number);
Vec2 without_noise(Vec2 point);
Rect clean_rect(const Box& box);

// Joins boxes that line up along `axis` and touch or overlap. They cover just what they did.
void merge_along(Axis axis, std::vector<Box>& boxes);

}  // namespace jumplab
