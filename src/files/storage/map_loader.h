#pragma once

#include "files/maps/import.h"
#include "files/storage/files.h"
#include "files/storage/user_folder.h"

namespace jumplab {

inline constexpr auto map_extensions =
    std::to_array<std::string_view>({".tmx", ".tmj", ".json", ".ldtk"});

bool is_map(const Path& path);
class MissingFile : public InputError {
 public:
  MissingFile(const Place& named_at, std::string_view what, const Path& path)
      : InputError(named_at, "the " + std::string(what) + " " + path.string() + " is missing"),
        path_(std::make_shared<const Path>(path)) {}
  const Path& path() const { return *path_; }

 private:
  std::shared_ptr<const Path> path_;  // Copying an exception must not throw.
};

struct LoadedMap {
  Map map;
  std::vector<FileStamp> sources;  // The map, and its tilesets, templates or level file.
  Notes warnings;
};

// With an empty name, its first level.
LoadedMap load_map(const Path& path, const std::string& level_name);

std::optional<ImportChoices> remembered_choices(const UserFolder& folder, const Path& map);
void remember_choices(const UserFolder& folder, const Path& map, const ImportChoices& choices);

}  // namespace jumplab
