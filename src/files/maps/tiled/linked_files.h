#pragma once

#include "files/maps/tiled/tileset.h"

namespace jumplab {

struct ObjectTemplate {
  Tree tree;
  TilesetList tilesets;

  const Node& object() const { return tree.root().require("object"); }
};

// The tilesets and templates that a map names, each read once.
class LinkedFiles {
 public:
  explicit LinkedFiles(const LinkedFileReader& read) : read_(&read) {}

  // Those of a map or a template, whether inline or in files.
  TilesetList tilesets_of(const Node& owner);
  const ObjectTemplate& object_template(const Node& ref);

 private:
  using Key = std::pair<std::string, std::string>;  // The file that names it, and how.

  std::shared_ptr<const Tileset> external_tileset(const Node& ref);

  const LinkedFileReader* read_;
  std::map<Key, std::shared_ptr<const Tileset>> tilesets_;
  std::map<Key, ObjectTemplate> templates_;
};

}  // namespace jumplab
