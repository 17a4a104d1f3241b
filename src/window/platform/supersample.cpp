#include "window/platform/supersample.h"

#include <cmath>

#include "window/platform/platform_error.h"

namespace jumplab {
namespace {

int factor_for(PixelSize size) {
  constexpr double most_pixels = 24e6;
  return static_cast<int>(std::clamp(std::sqrt(most_pixels / size.width / size.height), 1.0, 4.0));
}

Image averaged_down(const Image& large, PixelSize size) {
  const auto width = static_cast<std::size_t>(size.width);
  const auto factor = static_cast<std::size_t>(large.size.width / size.width);
  const std::size_t block = factor * factor;
  Image image{size, std::vector<std::uint8_t>(large.rgb.size() / block)};
  for (std::size_t at = 0; at < image.rgb.size(); ++at) {
    const std::size_t pixel = at / 3;
    const std::size_t corner = (pixel / width) * width * block + (pixel % width) * factor;
    std::size_t sum = block / 2;
    for (std::size_t row = 0; row < factor; ++row) {
      for (std::size_t column = 0; column < factor; ++column) {
        sum += large.rgb[3 * (corner + row * width * factor + column) + at % 3];
      }
    }
    image.rgb[at] = static_cast<std::uint8_t>(sum / block);
  }
  return image;
}

}  // namespace

Image draw_supersampled(const Window& window, const std::function<void()>& draw) {
  const PixelSize size = window.pixel_size();
  const int factor = factor_for(size);
  const Owned<SDL_Texture, SDL_DestroyTexture> target(made_or_throw(
      SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                        factor * size.width, factor * size.height),
      "a picture"));
  SDL_SetRenderTarget(window.renderer(), target.get());
  SDL_RenderSetScale(window.renderer(), static_cast<float>(factor), static_cast<float>(factor));
  draw();
  SDL_RenderSetScale(window.renderer(), 1, 1);  // SDL2 built on SDL3 would scale what it reads.
  const Image large = window.read_pixels();
  SDL_SetRenderTarget(window.renderer(), nullptr);
  return averaged_down(large, size);
}

}  // namespace jumplab
