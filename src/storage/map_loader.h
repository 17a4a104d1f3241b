#pragma once

#include "maps/import.h"
#include "storage/files.h"
#include "storage/user_folder.h"

namespace jumplab {

inline constexpr auto map_extensions =
    std::to_array<std::string_view>({".tmx", ".tmj", ".json", ".ldtk"});

bool is_map(const Path& path);

struct LoadedMap {
  Map map;
  std::vector<FileStamp> sources;  // The map, and its tilesets, templates or level file.
};

// With an empty name, its first level.
LoadedMap load_map(const Path& path, const std::string& level_name);

std::optional<ImportChoices> remembered_choices(const UserFolder& folder, const Path& map);
void remember_choices(const UserFolder& folder, const Path& map, const ImportChoices& choices);

}  // namespace jumplab
