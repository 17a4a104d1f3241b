#pragma once

#include <span>
#include <vector>

#include "session/workbench/session.h"

// The files that a browser keeps for the page. The session must have a `WebPage`.

namespace jumplab {

// Takes in what the user has picked or dropped, which lies in `inbox`, and opens it. A file takes
// the place of the kept one that it is a new version of, and so has its roles, its tilesets and its
// place in a project.
void take_uploads(Session& session, const Path& inbox);

// With the user's presets and best runs.
std::vector<Path> kept_files(const Workbench& bench);

}  // namespace jumplab
