#pragma once

#include <cstdint>
#include <string>

namespace jumplab {

// The text of three files. Their formats are released, so a scene means the same to every version.
struct GeneratedScene {
  std::string level;
  std::string tuning;
  std::string tape;
};

// Frozen: the pinned hashes rest on every draw. New terrain or moves need a generator beside it.
GeneratedScene generate_scene(std::uint32_t seed);

}  // namespace jumplab
