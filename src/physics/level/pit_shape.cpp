#include "physics/level/pit_shape.h"

#include <algorithm>
#include <array>

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

Box polygon_bounds(const Polygon& polygon) {
  Box box = Box::around(polygon.corners.front(), {});
  for (const Vec2 corner : polygon.corners) box = box.joined(Box::around(corner, {}));
  return box;
}

}  // namespace

bool encloses(const Polygon& polygon, Vec2 point) {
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

Box bounds(const PitShape& shape) {
  return std::visit(Overloaded{[](const Rect& rect) { return rect.box(); },
                               [](const Circle& circle) { return circle.bounds(); },
                               [](const Polygon& polygon) { return polygon_bounds(polygon); }},
                    shape);
}

bool contains(const PitShape& shape, Vec2 point, double margin) {
  const auto near_polygon = [&](const Polygon& polygon) {
    return std::ranges::any_of(std::array<Vec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
                               [&](Vec2 way) { return encloses(polygon, point + way * margin); });
  };
  return std::visit(
      Overloaded{[&](const Rect& rect) { return rect.box().grown(margin).contains(point); },
                 [&](const Circle& circle) {
                   return Circle{circle.centre, circle.radius + margin}.contains(point);
                 },
                 near_polygon},
      shape);
}

}  // namespace jumplab
