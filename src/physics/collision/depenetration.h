#pragma once

#include <optional>

#include "physics/collision/surroundings.h"

namespace jumplab {

// An obstacle that the shape is inside of, by more than rounding.
template <typename Shape>
std::optional<Obstacle> overlapped_by(const Shape& shape, const Box& bounds,
                                      const Surroundings& around) {
  std::optional<Obstacle> found;
  around.for_each_meeting(bounds, [&](const Obstacle& obstacle) {
    if (obstacle.id.is_one_way()) return;
    if (shape.overlaps(obstacle.box) && (!found || obstacle.id < found->id)) found = obstacle;
  });
  return found;
}

inline std::optional<Obstacle> overlapped_by(const Box& box, const Surroundings& around) {
  return overlapped_by(box, box, around);
}

inline std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around) {
  return overlapped_by(circle, circle.bounds(), around);
}

// The position nearest to `position` at which `body` overlaps nothing. If the level has no room
// for the body, it is the nearest within the walls, or midway between them.
Vec2 nearest_free_position(Vec2 position, const Box& body, const Surroundings& around);
Vec2 nearest_free_position(const Circle& circle, const Surroundings& around);

}  // namespace jumplab
