#pragma once

#include "files/maps/map_builder.h"
#include "files/maps/map_files.h"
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
  LinkedFiles(const MapFiles& files, MapBuilder& builder) : files_(&files), builder_(&builder) {}

  // Those of a map or a template, whether inline or in files.
  TilesetList tilesets_of(const Node& owner);
  const ObjectTemplate& object_template(const Node& ref);

 private:
  std::shared_ptr<const Tileset> external_tileset(const Node& ref);

  const MapFiles* files_;
  MapBuilder* builder_;
  std::map<MapFiles::Path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<MapFiles::Path, ObjectTemplate> templates_;
};

}  // namespace jumplab
