#include "window/render/typesetter.h"

namespace jumplab {

// A page may not read the system's fonts.
std::optional<FontFile> system_font_with(char32_t /*character*/) {
  return std::nullopt;
}

}  // namespace jumplab
