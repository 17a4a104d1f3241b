#include <SDL.h>

#include "window/platform/sdl.h"
#include "window/platform/window.h"

namespace jumplab {

// It is X11's Xft.dpi. SDL has loaded Xlib already, but does not pass this setting on.
std::optional<double> dpi_chosen_by_user() {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return std::nullopt;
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

}  // namespace jumplab
