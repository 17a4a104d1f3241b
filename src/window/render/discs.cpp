#include "window/render/discs.h"

#include "window/platform/platform_error.h"
#include "window/render/imgui/convert.h"
#include "window/render/imgui/versions.h"

namespace jumplab {
namespace {

constexpr int picture_side = 32;

}  // namespace

DiscPainter::DiscPainter(SDL_Renderer* renderer)
    : picture_(
          made_or_throw(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_STATIC, picture_side, picture_side),
                        "a texture")) {
  constexpr double radius = picture_side / 2.0;
  constexpr double soft_edge = 2;
  std::vector<SDL_Color> pixels;
  for (int y = 0; y < picture_side; ++y) {
    for (int x = 0; x < picture_side; ++x) {
      const double inside = radius - length(Vec2{x + 0.5 - radius, y + 0.5 - radius});
      pixels.push_back({255, 255, 255,
                        static_cast<Uint8>(255 * std::clamp(inside / soft_edge + 0.3, 0.0, 1.0))});
    }
  }
  SDL_UpdateTexture(picture_.get(), nullptr, pixels.data(), 4 * picture_side);
  SDL_SetTextureBlendMode(picture_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(picture_.get(), SDL_ScaleModeLinear);
}

void DiscPainter::paint(const DiscsShape& shape, ImDrawList& list) const {
  push_texture(list, picture_.get());
  for (const DiscsShape::Disc& disc : shape.discs) {
    const Box box = disc.circle.bounds();
    list.PrimReserve(6, 4);
    list.PrimRectUV(im(box.top_left()), im(box.bottom_right()), {0, 0}, {1, 1}, im(disc.colour));
  }
  pop_texture(list);
}

}  // namespace jumplab
