#pragma once

#include <fmt/format.h>

#include <string>

namespace jumplab {

// "114.6 px · 3.6 tiles"
inline std::string length_text(double pixels, double tile) {
  return fmt::format("{:.1f} px · {:.1f} tiles", pixels + 0.0, pixels / tile + 0.0);
}

}  // namespace jumplab
