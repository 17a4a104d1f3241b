#pragma once

#include "files/storage/library.h"

namespace jumplab {

// Keeps the comments of the file that it replaces, or else of the one that the level came from.
// Paths in the level are changed to lead to the same files from the new place. A map is never
// written over.
LoadedLevel save_level_file(const Path& path, const LoadedLevel& level);

}  // namespace jumplab
