#include "files/maps/tiled/motion.h"

namespace jumplab {

Motion motion_along(const Outline& path, Vec2 position, const Properties& properties) {
  Motion motion{.speed = properties.number("speed"), .loop = path.form == Outline::Form::polygon};
  if (path.form == Outline::Form::point) motion.stops.push_back(path.corners.front() - position);
  for (std::size_t index = 1; index < path.corners.size(); ++index) {
    motion.stops.push_back(path.corners[index] - path.corners.front());
  }
  return motion;
}

void move_between_boundaries(Piece& piece, const Properties& properties, double map_height) {
  const Box box = piece.outline.bounds();
  Box way = box;
  const auto left = properties.number("boundary_left");
  const auto right = properties.number("boundary_right");
  if (left && right) std::tie(way.left, way.right) = std::pair(*left, *right);
  const auto top = properties.number("boundary_top");
  const auto bottom = properties.number("boundary_bottom");
  if (top && bottom) {
    std::tie(way.top, way.bottom) = std::pair(map_height - *top, map_height - *bottom);
  }
  const Vec2 travel = way.size() - box.size();
  if (travel == Vec2{} || travel.x < 0 || travel.y < 0) return;

  const Transform to_start = Transform::shift(way.top_left() - box.top_left());
  piece.outline = piece.outline.transformed(to_start);
  for (Outline& body : piece.bodies) body = body.transformed(to_start);
  piece.motion = {{travel}};
  piece.caveat = "moves between its boundary properties, which were taken in the map's own pixels";
}

}  // namespace jumplab
