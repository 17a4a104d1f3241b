#pragma once

#include <optional>
#include <string>

#include "session/project/project.h"

namespace jumplab {

struct NamedTuning {
  std::string name;
  Tuning tuning;
};

// The text of a project that needs no other file, and opens as a playtest of one level. It has the
// viewport, the camera and the effects of `look`.
std::string write_shared_feel(const LoadedLevel& level, const NamedTuning& a,
                              const std::optional<NamedTuning>& b, const Project& look);

}  // namespace jumplab
