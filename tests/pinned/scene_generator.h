#pragma once

#include <cstdint>
#include <string>

#include "physics/level/rules.h"

namespace jumplab {

// The text of three files. Their formats are released, so a scene means the same to every version.
struct GeneratedScene {
  std::string level;
  std::string tuning;
  std::string tape;
};

// With the terrain and the moves that `revision` was released with. The pinned hashes rest on every
// draw, so a later revision may only add draws of its own.
GeneratedScene generate_scene(std::uint32_t seed, Revision revision);

}  // namespace jumplab
