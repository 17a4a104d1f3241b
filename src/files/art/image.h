#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "physics/geometry/transform.h"

namespace jumplab {

inline constexpr auto image_extensions =
    std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"});
inline constexpr int max_image_side = 16'384;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 8192;

// Its colour is not multiplied by its alpha.
struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  // From 0xRRGGBB.
  static Pixel of(std::uint32_t rgb, double opacity = 1);
  // From "#RRGGBB" or "#AARRGGBB", with or without the sign.
  static std::optional<Pixel> of(std::string_view text);

  std::uint32_t rgb() const {
    return std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue;
  }
  Pixel operator*(Pixel tint) const;
  bool operator==(const Pixel&) const = default;
};

inline constexpr Pixel untinted{255, 255, 255, 255};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;  // Row by row.

  static Image filled(int width, int height, Pixel with = {});

  Vec2 size() const { return {static_cast<double>(width), static_cast<double>(height)}; }
  Pixel& at(int x, int y) { return pixels[index_of(x, y)]; }
  const Pixel& at(int x, int y) const { return pixels[index_of(x, y)]; }

  // Around its pixels that are at least half opaque. None if it has none.
  std::optional<Box> opaque_box() const;
  // Each pixel is the mean of four.
  Image halved() const;
  // `quad` says where the unit square of `other` goes. Each pixel takes the one under its middle,
  // so neighbours join without a seam.
  void draw(const Image& other, const Transform& quad, Pixel tint = untinted);

  bool operator==(const Image&) const = default;

 private:
  std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
};

// These two throw an InputError about `name`. The size is checked before anything is decoded.
void check_image_size(Vec2 size, const std::string& name);
Image decode_image(std::string_view bytes, const std::string& name);

std::string png_of(const Image& image);

}  // namespace jumplab
