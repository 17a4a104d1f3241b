#pragma once

#include <string>

#include "session/project/project.h"

namespace jumplab {

Project read_project(std::string text, const std::string& source);
std::string write_project(Project project);

}  // namespace jumplab
