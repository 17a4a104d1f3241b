#pragma once

#include <vector>

#include "files/storage/files.h"

// What a game's folder holds, as far as the names and a glance at the files tell.

namespace jumplab {

struct FoundMap {
  Path path;
  bool is_a_level = true;  // Else it looks like a menu, a template or a copy.
};

// The levels come first, in the order of their numbers.
std::vector<FoundMap> maps_in_game(const Path& folder);

// The files and folders that may be the hero's, the likeliest first.
std::vector<Path> heroes_in(const Path& folder);

}  // namespace jumplab
