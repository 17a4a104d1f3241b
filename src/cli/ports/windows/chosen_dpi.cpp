#include <SDL_video.h>

#include "window/platform/window.h"

namespace jumplab {

// Windows reports the scale of its settings, and not the screen's true density.
std::optional<double> dpi_chosen_by_user() {
  float dpi = 0;
  return SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr) == 0 ? std::optional(dpi) : std::nullopt;
}

}  // namespace jumplab
