#pragma once

#include "files/maps/map_builder.h"
#include "files/maps/map_files.h"
#include "files/maps/roles.h"

namespace jumplab {

// Whichever of the formats the text is in.
Map read_map(std::string text, const std::string& source, const ImportChoices& choices,
             const MapFiles& files);

// One for each format. The level of that name is read first.
void read_ldtk(const Node& root, const std::string& level, const MapFiles& files,
               MapBuilder& builder);
void read_godot_scene(std::string_view text, const MapFiles& files, MapBuilder& builder);
void read_tiled_map(const Node& root, const MapFiles& files, MapBuilder& builder);
void read_tiled_world(const Node& root, const std::string& level, const MapFiles& files,
                      MapBuilder& builder);

}  // namespace jumplab
