#pragma once

#include <array>
#include <string_view>

namespace jumplab {

enum class Reader {
  tuning,
  level,
  tape,
  replay,
  trace,
  settings,
  tiled,
  ldtk,
  godot,
  project,
  art,
  image
};
inline constexpr auto reader_names =
    std::to_array<std::string_view>({"tuning", "level", "tape", "replay", "trace", "settings",
                                     "tiled", "ldtk", "godot", "project", "art", "image"});

// Gives a file's bytes to a reader. What loads is then saved and read again, and simulated.
// Returns whether it loaded. Any exception from it is a fault.
bool feed(Reader reader, std::string_view bytes);

}  // namespace jumplab
