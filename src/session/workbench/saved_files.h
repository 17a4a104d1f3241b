#pragma once

#include <vector>

#include "session/workbench/project_keeper.h"

namespace jumplab {

// All that makes up what has just been saved under that name: a kit, a project, a test or one file.
std::vector<Path> files_saved_as(const Path& saved, const ProjectKeeper& project);

}  // namespace jumplab
