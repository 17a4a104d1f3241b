#pragma once

#include <array>

#include "analysis/history/excerpt.h"
#include "files/storage/files.h"
#include "files/storage/library.h"

namespace jumplab {

// Keeps the comments of the file that it replaces, or else of the one that the level came from.
// Paths in the level are changed to lead to the same files from the new place. A map is never
// written over.
LoadedLevel save_level_file(const Path& path, const LoadedLevel& level);

// Keeps the comments and layout of the file that it replaces, or else of the one that `tuning`
// came from.
LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning,
                              const LoadedTuning& came_from);

// A tape with `expect` lines needs a level and a tuning beside it. The tape comes last.
std::array<Path, 3> test_bundle_paths(const Path& tape);

void save_test_bundle(const Path& tape, Excerpt test);

}  // namespace jumplab
