#include "files/maps/readers.h"

#include "files/text/words.h"

namespace jumplab {

Map read_map(std::string text, const std::string& source, const ImportChoices& choices,
             const MapFiles& files) {
  MapBuilder builder(source, choices.tile_ranges());
  if (lowered(source).ends_with(".tscn")) {
    read_godot_scene(text, files, builder);
    return std::move(builder.map());
  }
  const Tree tree = parse_map_file(std::move(text), source);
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
