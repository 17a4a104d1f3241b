#pragma once

#include <array>
#include <optional>

#include "files/storage/files.h"

// What a file holds, told by its content, for whoever is about to replace it.
namespace jumplab {

inline constexpr auto map_part_extensions = std::to_array<std::string_view>(
    {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project", ".ldtk", ".ldtkl",
     ".tscn", ".tres", ".godot"});

// A map, or a tileset, template, world or level file that belongs to one. A new file is one by its
// name.
bool is_part_of_map(const Path& path);

// As in "level" or "map", for a list of files. Empty if it is none of ours, or too large to ask.
std::string_view kind_label_of(const Path& path);

// As in "a level", for a plain file.
std::string occupant_of(const Path& path);

// As in "a.toml holds a level.", if there is a file to ask about before it is replaced.
std::optional<std::string> what_is_at(const Path& path);

}  // namespace jumplab
