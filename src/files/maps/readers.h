#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "files/art/hero.h"
#include "files/maps/map.h"
#include "files/maps/node.h"
#include "files/maps/roles.h"

namespace jumplab {

// How a reader gets at the files that a map names.
struct MapFiles {
  using Path = std::filesystem::path;

  // None if there is no such file.
  std::function<std::optional<std::string>(const Path& path, const Place& named_at)> read;
  std::function<std::vector<Path>(const Path& folder)> maps_in;
  // Of each file that a pattern such as "**/*.tscn" matches.
  using FirstLines = std::map<Path, std::string>;
  std::function<FirstLines(const Path& folder, const Path& pattern, const Place& named_at)>
      first_lines;

  ImageStore::Reader read_image;

  // `ref` holds a path from the file that it stands in.
  static Path path_in(const Node& ref);
  std::optional<Tree> tree_if_there(const Node& ref) const;
  // `what` is for the error, as in "template".
  Tree tree(const Node& ref, std::string_view what) const;
};

class MissingFile : public InputError {
 public:
  MissingFile(const Place& named_at, std::string_view what, const MapFiles::Path& path)
      : InputError(named_at, "the " + std::string(what) + " " + path.string() + " is missing"),
        path_(std::make_shared<const MapFiles::Path>(path)) {}

  const MapFiles::Path& path() const { return *path_; }

 private:
  std::shared_ptr<const MapFiles::Path> path_;  // Copying an exception must not throw.
};

// Whichever of the formats the text is in.
Map read_map(std::string text, const std::string& source, const ImportChoices& choices,
             const MapFiles& files);

// From a scene with a player, or from a SpriteFrames resource.
HeroSheet read_godot_player(std::string_view text, const std::string& source,
                            const MapFiles& files);

// One for each format. The level of that name is read first.
void read_ldtk(const Node& root, const std::string& level, const MapFiles& files,
               MapBuilder& builder);
// The mask takes the place of its player's.
void read_godot_scene(std::string_view text, std::optional<std::uint32_t> collision_mask,
                      const MapFiles& files, MapBuilder& builder);
void read_tiled_map(const Node& root, const MapFiles& files, MapBuilder& builder);
void read_tiled_world(const Node& root, const std::string& level, const MapFiles& files,
                      MapBuilder& builder);

}  // namespace jumplab
