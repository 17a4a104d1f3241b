#pragma once

#include <string_view>
#include <vector>

#include "files/storage/files.h"

namespace jumplab {

bool is_pattern(std::string_view path);

// In a pattern, `*` is any part of a name, `?` any one byte, and `**` any depth of folders. Letter
// case does not count, hidden files are left out, and room2 comes before room10.
std::vector<Path> files_matching(const Path& folder, const Path& pattern, const Place& named_at);

}  // namespace jumplab
