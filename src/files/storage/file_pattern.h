#pragma once

#include <string_view>
#include <vector>

#include "files/storage/files.h"

namespace jumplab {

bool is_pattern(std::string_view path);

// In a pattern, `*` is any part of a name, `?` any one letter, and `**` any depth of folders. In a
// name with one of them, A to Z match a to z. Hidden files are left out, and room2 comes before
// room10.
std::vector<Path> files_matching(const Path& folder, const Path& pattern, const Place& named_at);

}  // namespace jumplab
