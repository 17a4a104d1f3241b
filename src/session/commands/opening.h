#pragma once

#include <span>

#include "files/storage/files.h"

namespace jumplab {

class Session;

// Shows the file dialog in that folder.
void ask_what_to_open(Session& session, const Path& folder);

// For files that came together, as a map and its tilesets do. It opens the one that names the
// others, and asks if that is not clear.
void open_dropped(Session& session, std::span<const Path> paths);

}  // namespace jumplab
