#pragma once

#include <optional>

#include "physics/collision/queries.h"

namespace jumplab {

// The position nearest to `position` at which `body` overlaps nothing. If the level has no room
// for the body, it is the nearest within the walls, or midway between them.
Vec2 nearest_free_position(Vec2 position, const Box& body, const Surroundings& around);
Vec2 nearest_free_position(const Circle& circle, const Surroundings& around);

}  // namespace jumplab
