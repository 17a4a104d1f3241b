#pragma once

#include "analysis/rooms/layout.h"
#include "files/maps/roles.h"
#include "physics/level/level.h"

namespace jumplab {

// One level of a map with its roles, in the map's own coordinates and without a size. If no spawn
// was drawn, it has that doubt. What could not be taken as it was is added to `notes`,
// and also to `guesses` if a way could depend on it.
Level make_level(const Map& map, const MapLevel& source, const Reading& reading,
                 std::vector<std::string>& notes, std::vector<Guess>& guesses);

}  // namespace jumplab
