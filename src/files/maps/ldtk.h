#pragma once

#include "files/maps/map.h"

namespace jumplab {

bool is_ldtk(const Node& root);

// With an empty name, the first level.
Map read_ldtk(const Node& root, const std::string& level_name, const LinkedFileReader& read);

}  // namespace jumplab
