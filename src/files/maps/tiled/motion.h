#pragma once

#include "files/maps/map.h"
#include "files/maps/tiled/properties.h"

// Tiled knows no motion, but games have habits of stating it.

namespace jumplab {

// Along a line that one of its properties refers to, or from its own `position` to such a point.
Motion motion_along(const Outline& path, Vec2 position, const Properties& properties);

// Between the properties `boundary_left` and so on, whose y counts up from the map's bottom. The
// piece is moved to one end.
void move_between_boundaries(Piece& piece, const Properties& properties, double map_height);

}  // namespace jumplab
