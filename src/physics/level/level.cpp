#include "physics/level/level.h"

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// How much of the path is behind it, after so many periods.
double share_gone(double turns, Ease ease, bool loop) {
  const double part = turns - std::floor(turns);
  if (ease == Ease::sine) return (1 - cos_of_turns(loop ? part / 2 : turns)) / 2;
  return loop ? part : 1 - std::abs(1 - 2 * part);
}

// By length, so that the speed does not change at a stop.
Vec2 offset_along(std::span<const Vec2> stops, bool loop, double share) {
  double whole = loop ? length(stops.back()) : 0;
  Vec2 from;
  for (const Vec2 to : stops) {
    whole += length(to - from);
    from = to;
  }

  double left = share * whole;
  from = {};
  for (std::size_t index = 0; index < stops.size() + (loop ? 1 : 0); ++index) {
    const Vec2 to = index < stops.size() ? stops[index] : Vec2{};
    const double leg = length(to - from);
    if (left < leg) return blend(from, to, left / leg);
    left -= leg;
    from = to;
  }
  return from;
}

Box polygon_bounds(const Polygon& polygon) {
  Box box = Box::around(polygon.corners.front(), {});
  for (const Vec2 corner : polygon.corners) box = box.joined(Box::around(corner, {}));
  return box;
}

}  // namespace

Box Mover::box_at(double time) const {
  const double share = share_gone(time / period + phase, ease, loop);
  return rect.box().moved(path.empty() && !loop ? travel * share
                                                : offset_along(stops(), loop, share));
}

Box Mover::path_bounds() const {
  Box bounds = rect.box();
  for (const Vec2 stop : stops()) bounds = bounds.joined(rect.box().moved(stop));
  return bounds;
}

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
