#pragma once

#include <array>

#include "analysis/history/excerpt.h"
#include "files/storage/files.h"
#include "files/storage/library.h"
#include "files/storage/save_file.h"

namespace jumplab {

// The first two return the thing as its new file has it.

// Keeps the comments of the file that the level came from, or for an import, of the level that it
// replaces. Paths in the level are changed to lead to the same files from the new place.
LoadedLevel save_level_file(const Path& path, const LoadedLevel& level, Purpose purpose);

// Keeps the comments of the file that `tuning` came from. A command's output keeps those
// of the tuning that it replaces.
LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning, const LoadedTuning& came_from,
                              Purpose purpose);

// A tape with `expect` lines needs a level and a tuning beside it. The tape comes last.
std::array<Path, 3> test_bundle_paths(const Path& tape);

void save_test_bundle(const Path& tape, Excerpt test);

}  // namespace jumplab
