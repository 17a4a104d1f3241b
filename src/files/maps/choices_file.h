#pragma once

#include <map>
#include <string>

#include "files/maps/roles.h"

namespace jumplab {

class TomlFields;

// What the user chose for each map, by the map's path.
using MapChoices = std::map<std::string, ImportChoices>;

// The [[maps]] tables, which a project has too.
void describe_maps(TomlFields& file, MapChoices& maps);

MapChoices read_choices_file(std::string text, const std::string& source);
std::string write_choices_file(MapChoices maps);

}  // namespace jumplab
