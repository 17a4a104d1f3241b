#pragma once

#include <array>

#include "analysis/history/excerpt.h"
#include "files/storage/files.h"

namespace jumplab {

// A tape with `expect` lines needs a level and a tuning beside it. The tape comes last.
std::array<Path, 3> test_bundle_paths(const Path& tape);

void save_test_bundle(const Path& tape, Excerpt test);

}  // namespace jumplab
