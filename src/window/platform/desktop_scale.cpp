#include "window/platform/desktop_scale.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "window/platform/owned.h"

namespace jumplab {
namespace {

constexpr double plain_dpi = 96;

// SDL has loaded Xlib already, but does not pass this setting on.
std::optional<double> xft_dpi() {
  const Owned<void, SDL_UnloadObject> xlib(SDL_LoadObject("libX11.so.6"));
  if (!xlib) return std::nullopt;
  const auto function = [&](const char* name) { return SDL_LoadFunction(xlib.get(), name); };
  const auto open = reinterpret_cast<void* (*)(const char*)>(function("XOpenDisplay"));
  const auto get =
      reinterpret_cast<char* (*)(void*, const char*, const char*)>(function("XGetDefault"));
  const auto close = reinterpret_cast<int (*)(void*)>(function("XCloseDisplay"));

  void* const display = open(nullptr);
  if (display == nullptr) return std::nullopt;
  const char* const text = get(display, "Xft", "dpi");
  const int dpi = text == nullptr ? 0 : SDL_atoi(text);
  close(display);
  return dpi > 0 ? std::optional<double>(dpi) : std::nullopt;
}

}  // namespace

Desktop Desktop::present(double room) {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  float dpi = plain_dpi;
  SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr);
  return {driver, driver == "x11" ? xft_dpi() : std::nullopt, dpi, room};
}

double Desktop::ui_scale() const {
  // These measure a window in points, and give a dense screen more pixels to each.
  if (video_driver == "cocoa" || video_driver == "wayland") return 1;
  // A reported dpi is often wrong, so it counts only on a desktop that has the room for it.
  const double scale = chosen_dpi
                           ? std::round(4 * *chosen_dpi / plain_dpi) / 4
                           : std::floor(2 * std::min(reported_dpi / plain_dpi + 0.2, room)) / 2;
  return std::clamp(scale, 1.0, 3.0);
}

}  // namespace jumplab
