#pragma once

#include "physics/level/things.h"

namespace jumplab {

// Throws what opening its file would, if the level's own keys or the `changed` things are out of
// range.
void check_storable(const Level& level, const std::vector<ThingId>& changed);

// A floor, and room to jump.
Level empty_room();

}  // namespace jumplab
