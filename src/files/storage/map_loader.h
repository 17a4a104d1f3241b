#pragma once

#include <map>
#include <string>

#include "files/maps/import.h"
#include "files/maps/readers.h"
#include "files/maps/roles.h"
#include "files/storage/files.h"

namespace jumplab {

class TomlFields;

// What the user chose for each map, by the map's path.
using MapChoices = std::map<std::string, ImportChoices>;

// A list of [part, role].
void describe_part_roles(TomlFields& table, std::string_view key,
                         std::map<std::string, Role>& by_label);
// The [[maps]] tables, which a project has too.
void describe_maps(TomlFields& file, MapChoices& maps);

MapChoices read_choices_file(std::string text, const std::string& source);
std::string write_choices_file(MapChoices maps);

inline constexpr auto map_extensions = std::to_array<std::string_view>(
    {".tmx", ".tmj", ".json", ".ldtk", ".ldtkl", ".world", ".tscn"});

bool is_map(const Path& path);
// The reader of an ImageStore.
std::optional<std::string> read_image_file(const std::string& path);

// How the file at `path` gets at those that it names. Each is added to `looked_at`.
MapFiles files_around(const Path& path, std::vector<FileStamp>& looked_at);

struct LoadedMap {
  Map map;
  std::vector<FileStamp> sources;  // The map, and its tilesets, templates or level file.
};

// With all its levels. It has to be loaded anew if the choices name other tiles. `looked_at` gets
// its sources even if it throws.
LoadedMap load_map(const Path& path, const ImportChoices& choices, const Place& named_at = {},
                   std::vector<FileStamp>* looked_at = nullptr);

std::optional<ImportChoices> remembered_choices(const UserFolder& folder, const Path& map);
void remember_choices(const UserFolder& folder, const Path& map, const ImportChoices& choices);

}  // namespace jumplab
