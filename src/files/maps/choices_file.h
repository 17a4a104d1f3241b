#pragma once

#include <map>
#include <string>

#include "files/maps/roles.h"

namespace jumplab {

// What the user chose for each map, by the map's full path.
using MapChoices = std::map<std::string, ImportChoices>;

MapChoices read_choices_file(std::string text, const std::string& source);
std::string write_choices_file(const MapChoices& maps);

}  // namespace jumplab
