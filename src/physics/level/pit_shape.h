#pragma once

#include <variant>
#include <vector>

#include "physics/geometry/geometry.h"

namespace jumplab {

// May be concave. Where edges cross, the even-odd rule decides what is inside.
struct Polygon {
  std::vector<Vec2> corners;

  bool operator==(const Polygon&) const = default;
};

using PitShape = std::variant<Rect, Circle, Polygon>;

Box bounds(const PitShape& shape);
bool encloses(const Polygon& polygon, Vec2 point);
// A point within `margin` of the edge is inside.
bool contains(const PitShape& shape, Vec2 point, double margin = 0);

}  // namespace jumplab
