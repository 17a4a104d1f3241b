#pragma once

#include "files/maps/tiled/linked_files.h"

namespace jumplab {

// A .tmx or .tmj file, as the level that the builder is at.
void read_tiled_level(const Node& root, LinkedFiles& files, MapBuilder& builder);

}  // namespace jumplab
