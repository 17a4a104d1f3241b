#pragma once

#include <optional>

#include "physics/collision/surroundings.h"

namespace jumplab {

// What a box would meet first if it moved `distance` along `axis`. Arriving exactly flush with
// an obstacle is not meeting it.
std::optional<Contact> first_in_the_way(const Box& box, Axis axis, double distance,
                                        const Surroundings& around);

// What the box stands flush on.
std::optional<Contact> floor_under(const Box& box, const Surroundings& around);

}  // namespace jumplab
