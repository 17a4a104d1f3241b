#pragma once

#include "files/maps/map.h"

namespace jumplab {

// A .tmx or .tmj file.
Map read_tiled(const Node& root, const LinkedFileReader& read);

}  // namespace jumplab
