#pragma once

#include "analysis/rooms/layout.h"
#include "files/maps/roles.h"
#include "physics/level/level.h"

namespace jumplab {

struct MadeLevel {
  Level level;                     // If no spawn was drawn, it has that doubt.
  std::vector<std::string> notes;  // What could not be taken as it was.
  std::vector<Guess> guesses;      // Of that, what a way could depend on.
  Art::Room art;
};

// One level of a map with its roles, moved so that it starts at the origin.
MadeLevel make_level(const Map& map, const MapLevel& source, const Reading& reading);

}  // namespace jumplab
