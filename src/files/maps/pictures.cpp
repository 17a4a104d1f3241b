#include "files/maps/pictures.h"

#include <png.h>

#include <algorithm>

namespace jumplab {

std::optional<Box> Pictures::opaque_box(const Sprite& sprite) {
  const Mask& mask = mask_of(sprite.image);
  if (mask.width == 0) return std::nullopt;
  const std::size_t height = mask.opaque.size() / mask.width;
  const Box source =
      sprite.source.cut_to({0, 0, static_cast<double>(mask.width), static_cast<double>(height)});
  std::optional<Box> found;
  for (auto y = static_cast<std::size_t>(source.top); y < static_cast<std::size_t>(source.bottom);
       ++y) {
    for (auto x = static_cast<std::size_t>(source.left); x < static_cast<std::size_t>(source.right);
         ++x) {
      if (!mask.opaque[y * mask.width + x]) continue;
      const Box pixel = Box{0, 0, 1, 1}.moved({static_cast<double>(x), static_cast<double>(y)});
      found = pixel.joined(found.value_or(pixel));
    }
  }
  if (!found) return std::nullopt;
  return Outline::of(found->moved(Vec2{} - sprite.source.top_left()))
      .transformed(sprite.placement)
      .bounds();
}

const Pictures::Mask& Pictures::mask_of(const std::filesystem::path& image) {
  constexpr std::uint64_t most_pixels = std::uint64_t{4096} * 4096;
  const auto [entry, is_new] = masks_.try_emplace(image);
  Mask& mask = entry->second;
  const std::optional<std::string> bytes = is_new && read_ ? read_(image) : std::nullopt;
  png_image png{.version = PNG_IMAGE_VERSION};
  if (!bytes || png_image_begin_read_from_memory(&png, bytes->data(), bytes->size()) == 0) {
    return mask;
  }

  png.format = PNG_FORMAT_GA;
  const std::uint64_t count = std::uint64_t{png.width} * png.height;
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(count <= most_pixels ? 2 * count : 0));
  if (!pixels.empty() && png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) != 0) {
    mask.width = png.width;
    for (std::size_t at = 1; at < pixels.size(); at += 2) mask.opaque.push_back(pixels[at] >= 128);
  }
  png_image_free(&png);
  return mask;
}

}  // namespace jumplab
