#include "window/platform/window.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

constexpr double plain_dpi = 96;

// With no display, SDL quietly picks one of these and the window would run unseen for ever.
bool fell_back_to_an_unseen_driver() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* const asked_for = SDL_getenv("SDL_VIDEODRIVER");
  return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
         (asked_for == nullptr || driver != asked_for);
}

// Wayland cannot work without this folder, and trying it prints an error of its own.
bool would_try_wayland_in_vain() {
  for (int driver = 0; driver < SDL_GetNumVideoDrivers(); ++driver) {
    if (std::string_view(SDL_GetVideoDriver(driver)) == "wayland") {
      return SDL_getenv("XDG_RUNTIME_DIR") == nullptr;
    }
  }
  return false;
}

SDL_Rect usable_desktop() {
  SDL_Rect bounds{0, 0, usual_window_size.width, usual_window_size.height};
  SDL_GetDisplayUsableBounds(0, &bounds);
  return bounds;
}

double scale_of_desktop() {
  return Desktop::present(static_cast<double>(usable_desktop().h) / usual_window_size.height)
      .ui_scale();
}

PixelSize size_that_fits(Vec2 wanted) {
  const SDL_Rect desktop = usable_desktop();
  const auto fit = [&](double usual, int smallest, int room) {
    return std::max(std::min(static_cast<int>(usual), room), smallest);
  };
  return {fit(wanted.x, smallest_window_size.width, desktop.w),
          fit(wanted.y, smallest_window_size.height, desktop.h)};
}

// So many times is a picture's side doubled while it is drawn.
int doublings_for(PixelSize size) {
  constexpr double most_pixels = 24e6;
  const double room = most_pixels / size.width / size.height;
  if (room >= 16) return 2;
  return room >= 4 ? 1 : 0;
}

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

Texture make_texture(SDL_Renderer* renderer, PixelSize size, const void* rgba,
                     const std::string& what) {
  Texture texture(
      made_or_throw(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                      size.width, size.height),
                    what));
  SDL_UpdateTexture(texture.get(), nullptr, rgba, 4 * size.width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  return texture;
}

Window::Video::Video(bool off_screen) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl+C ends the program without a question.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (would_try_wayland_in_vain()) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
  if (off_screen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || (!off_screen && fell_back_to_an_unseen_driver())) {
    SDL_Quit();
    throw NoDisplay();
  }
}

Window::Video::~Video() {
  SDL_Quit();
}

Window::Window(const WindowOptions& options)
    : video_(options.off_screen), desktop_scale_(options.off_screen ? 1 : scale_of_desktop()) {
  const Vec2 usual = options.usual_size.value_or(usual_window_size.vec() * desktop_scale_);
  const PixelSize size =
      options.size.value_or(options.off_screen ? usual_window_size : size_that_fits(usual));
  window_.reset(made_or_throw(
      SDL_CreateWindow("Jump Lab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                       size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
      "a window"));
  if (!options.off_screen && !options.fills_page) {
    SDL_SetWindowMinimumSize(handle(), smallest_window_size.width, smallest_window_size.height);
    if (options.maximised && !options.size) SDL_MaximizeWindow(handle());
  }
  if (!options.off_screen) {
    renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC));
  }
  if (!renderer_) {
    renderer_.reset(
        made_or_throw(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_SOFTWARE), "a renderer"));
  }
}

PixelSize Window::pixel_size() const {
  PixelSize size;
  SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
  return size;
}

double Window::pixel_density() const {
  int width = 0;
  SDL_GetWindowSize(handle(), &width, nullptr);
  return width > 0 ? static_cast<double>(pixel_size().width) / width : 1;
}

std::chrono::nanoseconds Window::refresh_period() const {
  constexpr int usual_rate = 60;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return std::chrono::nanoseconds(std::chrono::seconds(1)) /
         (mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate);
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::maximised() const {
  return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_MAXIMIZED) != 0;
}

std::optional<Vec2> Window::own_size() const {
  if (maximised() || (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0) {
    return std::nullopt;
  }
  PixelSize size;
  SDL_GetWindowSize(handle(), &size.width, &size.height);
  return size.vec();
}

void Window::set_title(const std::string& title) const {
  if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

void Window::toggle_full_screen() const {
  const bool full = (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(handle(), full ? 0U : Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP});
}

void Window::clear() const {
  SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer());
}

Image Window::read_pixels() const {
  const PixelSize size = pixel_size();
  Image image = Image::filled(size.width, size.height);
  if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                           4 * size.width) != 0) {
    throw PlatformError(std::string("cannot read the picture back: ") + SDL_GetError());
  }
  for (Pixel& pixel : image.pixels) pixel.alpha = 255;
  return image;
}

void Window::present() const {
  SDL_RenderPresent(renderer());
}

Image draw_supersampled(const Window& window, const std::function<void()>& draw) {
  const PixelSize size = window.pixel_size();
  const int doublings = doublings_for(size);
  const int factor = 1 << doublings;
  const Texture target(made_or_throw(
      SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                        factor * size.width, factor * size.height),
      "a picture"));
  SDL_SetRenderTarget(window.renderer(), target.get());
  SDL_RenderSetScale(window.renderer(), static_cast<float>(factor), static_cast<float>(factor));
  draw();
  SDL_RenderSetScale(window.renderer(), 1, 1);  // SDL2 built on SDL3 would scale what it reads.
  Image image = window.read_pixels();
  SDL_SetRenderTarget(window.renderer(), nullptr);
  for (int done = 0; done < doublings; ++done) image = image.halved();
  return image;
}

}  // namespace jumplab
