#include "files/maps/readers.h"

#include <algorithm>

#include "files/text/words.h"

namespace jumplab {

MapFiles::Path MapFiles::path_in(const Node& ref) {
  std::string relative = ref.text;
  std::ranges::replace(relative, '\\', '/');
  return (Path(*ref.source).parent_path() / relative).lexically_normal();
}

std::optional<Tree> MapFiles::tree_if_there(const Node& ref) const {
  const Path path = path_in(ref);
  std::optional<std::string> text = read(path, ref.place());
  if (!text) return std::nullopt;
  return Tree(std::move(*text), path.string());
}

Tree MapFiles::tree(const Node& ref, std::string_view what) const {
  std::optional<Tree> found = tree_if_there(ref);
  if (!found) throw MissingFile(ref.place(), what, path_in(ref));
  return std::move(*found);
}

Map read_map(std::string text, const std::string& source, const ImportChoices& choices,
             const MapFiles& files) {
  MapBuilder builder(source, choices.names());
  builder.map().images = std::make_shared<ImageStore>(files.read_image);
  if (lowered(source).ends_with(".tscn")) {
    read_godot_scene(text, choices.collision_mask, files, builder);
    return std::move(builder.map());
  }
  const Tree tree(std::move(text), source);
  const Node& root = tree.root();
  if (root.find("jsonVersion") != nullptr || root.find("defs") != nullptr) {
    read_ldtk(root, choices.level, files, builder);
  } else if (root.find("pxWid") != nullptr) {
    throw InputError(
        {source},
        "is one level of an LDtk project; open the .ldtk file, which has the names of its values");
  } else if (root.text_of("type") == "world" || root.find("maps") != nullptr ||
             root.find("patterns") != nullptr) {
    read_tiled_world(root, choices.level, files, builder);
  } else {
    read_tiled_map(root, files, builder);
  }
  return std::move(builder.map());
}

}  // namespace jumplab
