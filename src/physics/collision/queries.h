#pragma once

#include <optional>
#include <vector>

#include "physics/collision/surroundings.h"

namespace jumplab {

// What a box would meet first if it moved `distance` along `axis`. Arriving exactly flush with
// an obstacle is not meeting it.
std::optional<Contact> first_in_the_way(const Box& box, Axis axis, double distance,
                                        const Surroundings& around);

std::optional<Hit> first_in_the_way(const Circle& circle, Vec2 motion, const Surroundings& around);

// The same for a box that moves at a slant.
std::optional<Hit> first_in_the_way(const Box& box, Vec2 motion, const Surroundings& around);
// The same sideways, unless that is a floor or a roof.
std::optional<Contact> wall_in_the_way(const Box& box, double distance, const Surroundings& around);

// Of the floors that a box stands on, the way over the one that is highest just ahead.
std::optional<Leg> leg_ahead(const Box& box, double heading, const Surroundings& around);

// What the box stands flush on.
inline std::optional<Contact> floor_under(const Box& box, const Surroundings& around) {
  return first_in_the_way(box, Axis::y, skin, around);
}

// The edges of the fixed one-ways in `area` that make one surface with `first`, end to end.
std::vector<Obstacle> joined_to(const Obstacle& first, const Box& area, const Surroundings& around);

// An obstacle that the shape is inside of.
std::optional<Obstacle> overlapped_by(const Box& box, const Surroundings& around);
std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around);

// The position nearest to `position` at which `body` overlaps nothing. If the level has no room
// for the body, it is the nearest within the walls, or midway between them.
Vec2 nearest_free_position(Vec2 position, const Box& body, const Surroundings& around);
Vec2 nearest_free_position(const Circle& circle, const Surroundings& around);

}  // namespace jumplab
