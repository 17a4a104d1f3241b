#pragma once

#include <optional>

#include "physics/collision/surroundings.h"

namespace jumplab {

// What a box would meet first if it moved `distance` along `axis`. Arriving exactly flush with
// an obstacle is not meeting it.
std::optional<Contact> first_in_the_way(const Box& box, Axis axis, double distance,
                                        const Surroundings& around);

std::optional<CircleHit> first_in_the_way(const Circle& circle, Vec2 motion,
                                          const Surroundings& around);

// What the box stands flush on.
inline std::optional<Contact> floor_under(const Box& box, const Surroundings& around) {
  return first_in_the_way(box, Axis::y, skin, around);
}

// An obstacle that the shape is inside of.
std::optional<Obstacle> overlapped_by(const Box& box, const Surroundings& around);
std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around);

}  // namespace jumplab
