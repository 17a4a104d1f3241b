#include "window/platform/desktop_scale.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

constexpr double plain_dpi = 96;

}  // namespace

Desktop Desktop::present(double room) {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  float dpi = plain_dpi;
  SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr);
  return {driver, dpi_chosen_by_user(), dpi, room};
}

double Desktop::ui_scale() const {
  // These measure a window in points, and give a dense screen more pixels to each.
  if (video_driver == "cocoa" || video_driver == "wayland" || video_driver == "emscripten") {
    return 1;
  }
  // A reported dpi is often wrong, so it counts only on a desktop that has the room for it.
  const double scale = chosen_dpi
                           ? std::round(4 * *chosen_dpi / plain_dpi) / 4
                           : std::floor(2 * std::min(reported_dpi / plain_dpi + 0.2, room)) / 2;
  return std::clamp(scale, 1.0, 3.0);
}

}  // namespace jumplab
