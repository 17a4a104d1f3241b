#pragma once

#include "files/storage/library.h"

namespace jumplab {

// Keeps the comments and layout of the file that it replaces, or else of the one that `tuning`
// came from.
LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning,
                              const LoadedTuning& came_from);

}  // namespace jumplab
