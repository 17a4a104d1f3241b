#include "physics/level/pit_shape.h"

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

Box polygon_bounds(const Polygon& polygon) {
  Box box = Box::around(polygon.corners.front(), {});
  for (const Vec2 corner : polygon.corners) box = box.joined(Box::around(corner, {}));
  return box;
}

bool polygon_contains(const Polygon& polygon, Vec2 point) {
  bool inside = false;
  Vec2 from = polygon.corners.back();
  for (const Vec2 to : polygon.corners) {
    const bool spans_point = (from.y > point.y) != (to.y > point.y);
    if (spans_point && point.x < blend(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

}  // namespace

Box bounds(const PitShape& shape) {
  return std::visit(Overloaded{[](const Rect& rect) { return rect.box(); },
                               [](const Circle& circle) { return circle.bounds(); },
                               [](const Polygon& polygon) { return polygon_bounds(polygon); }},
                    shape);
}

bool contains(const PitShape& shape, Vec2 point) {
  return std::visit(
      Overloaded{[&](const Rect& rect) { return rect.box().contains(point); },
                 [&](const Circle& circle) { return circle.contains(point); },
                 [&](const Polygon& polygon) { return polygon_contains(polygon, point); }},
      shape);
}

}  // namespace jumplab
