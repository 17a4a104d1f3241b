#pragma once

#include <SDL_render.h>
#include <SDL_video.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/art/image.h"
#include "window/platform/sdl.h"

namespace jumplab {

// Where the desktop asks for a scale in that way. Each port has its own.
std::optional<double> dpi_chosen_by_user();

struct Desktop {
  std::string_view video_driver;
  std::optional<double> chosen_dpi;
  double reported_dpi = 96;
  double room = 1;  // Its height, in windows of the usual size.

  // SDL's video must have been started.
  static Desktop present(double room);

  // The UI scale that it asks for, apart from what pixel density already gives.
  double ui_scale() const;
};

struct PixelSize {
  int width = 0;
  int height = 0;

  Vec2 vec() const { return {static_cast<double>(width), static_cast<double>(height)}; }
};

inline constexpr PixelSize usual_window_size{1440, 900};
inline constexpr PixelSize smallest_window_size{960, 600};

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

// One that blends, from four bytes a pixel. `what` names it in an error.
Texture make_texture(SDL_Renderer* renderer, PixelSize size, const void* rgba,
                     const std::string& what);

struct WindowOptions {
  std::optional<PixelSize> size;   // Else the usual size, or less on a small display.
  std::optional<Vec2> usual_size;  // If the user has come to prefer another.
  bool maximised = false;
  bool fills_page = false;  // A web page sets its size.
  bool off_screen = false;  // Drawn in memory, the same on any machine. Needs no display.
};

// The one window, with its renderer. Throws NoDisplay if there is nowhere to show it.
class Window {
 public:
  explicit Window(const WindowOptions& options);

  SDL_Window* handle() const { return window_.get(); }
  SDL_Renderer* renderer() const { return renderer_.get(); }

  PixelSize pixel_size() const;
  // Pixels to one unit of the pointer's position: 2 on a Retina display, else mostly 1.
  double pixel_density() const;
  // The UI scale that the desktop asks for where pixel density does not already give it.
  double desktop_scale() const { return desktop_scale_; }
  std::chrono::nanoseconds refresh_period() const;
  bool minimised() const;
  bool maximised() const;
  // In the desktop's units. None while it is maximised or full screen.
  std::optional<Vec2> own_size() const;

  void set_title(const std::string& title) const;
  void toggle_full_screen() const;

  void clear() const;
  Image read_pixels() const;  // Of what has been drawn, before `present`.
  void present() const;

 private:
  struct Video {
    explicit Video(bool off_screen);
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  double desktop_scale_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

// What `draw` renders, made at several times the size and averaged down. SDL's software renderer
// puts each vertex on a whole pixel, which would otherwise undo the anti-aliasing.
Image draw_supersampled(const Window& window, const std::function<void()>& draw);

}  // namespace jumplab
