#pragma once

#include <map>
#include <string>

#include "files/maps/roles.h"

namespace jumplab {

class TomlTable;

// What the user chose for each map, by the map's path.
using MapChoices = std::map<std::string, ImportChoices>;

// The [[maps]] tables, which a project has too.
MapChoices read_map_tables(const TomlTable& root);
std::string write_map_tables(const MapChoices& maps);

MapChoices read_choices_file(std::string text, const std::string& source);
std::string write_choices_file(const MapChoices& maps);

}  // namespace jumplab
