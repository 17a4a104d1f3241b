#include "files/art/image.h"

#include <fmt/format.h>
#include <png.h>
#include <stb/stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "files/text/input_error.h"

namespace jumplab {
namespace {

constexpr std::uint8_t as_byte(unsigned value) {
  return static_cast<std::uint8_t>(value);
}

void lay_over(Pixel& under, Pixel over) {
  if (over.alpha == 0) return;
  if (over.alpha == 255 || under.alpha == 0) {
    under = over;
    return;
  }
  const unsigned own = over.alpha * 255U;
  const unsigned kept = under.alpha * (255U - over.alpha);
  const unsigned both = own + kept;
  const auto mix = [&](unsigned top, unsigned bottom) {
    return as_byte((top * own + bottom * kept + both / 2) / both);
  };
  under = {mix(over.red, under.red), mix(over.green, under.green), mix(over.blue, under.blue),
           as_byte((both + 127) / 255)};
}

// The first pixel whose middle is at or past that place.
int first_pixel_from(double place, int count) {
  const double within = std::clamp(place - 0.5, 0.0, static_cast<double>(count));
  const auto whole = static_cast<int>(within);
  return whole < within ? whole + 1 : whole;
}

}  // namespace

Pixel Pixel::of(std::uint32_t rgb, double opacity) {
  return {as_byte(rgb >> 16U), as_byte(rgb >> 8U), as_byte(rgb),
          static_cast<std::uint8_t>(std::lround(255 * std::clamp(opacity, 0.0, 1.0)))};
}

std::optional<Pixel> Pixel::of(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t bits = 0;
  const char* const end = std::to_address(text.end());
  if ((text.size() != 6 && text.size() != 8) ||
      std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  return of(bits, text.size() == 6 ? 1 : (bits >> 24U) / 255.0);
}

Pixel Pixel::operator*(Pixel tint) const {
  const auto times = [](unsigned a, unsigned b) { return as_byte((a * b + 127) / 255); };
  return {times(red, tint.red), times(green, tint.green), times(blue, tint.blue),
          times(alpha, tint.alpha)};
}

Image Image::filled(int width, int height, Pixel with) {
  return {width, height,
          std::vector(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), with)};
}

std::optional<Box> Image::opaque_box() const {
  std::optional<Box> found;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (at(x, y).alpha < 128) continue;
      const Box pixel = Box{0, 0, 1, 1}.moved({static_cast<double>(x), static_cast<double>(y)});
      found = pixel.joined(found.value_or(pixel));
    }
  }
  return found;
}

// Colours count by their alpha, or what is unseen would darken the edges.
Image Image::halved() const {
  Image half = filled((width + 1) / 2, (height + 1) / 2);
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      std::array<unsigned, 4> sums{};
      for (int corner = 0; corner < 4; ++corner) {
        const Pixel pixel =
            at(std::min(2 * x + corner % 2, width - 1), std::min(2 * y + corner / 2, height - 1));
        const unsigned weight = pixel.alpha;
        sums = {sums[0] + pixel.red * weight, sums[1] + pixel.green * weight,
                sums[2] + pixel.blue * weight, sums[3] + weight};
      }
      if (sums[3] == 0) continue;
      const auto mean = [&](unsigned sum) { return as_byte((sum + sums[3] / 2) / sums[3]); };
      half.at(x, y) = {mean(sums[0]), mean(sums[1]), mean(sums[2]), as_byte((sums[3] + 2) / 4)};
    }
  }
  return half;
}

void Image::draw(const Image& other, const Transform& quad, Pixel tint) {
  const Box bounds = quad.bounds_of({0, 0, 1, 1});
  const int left = first_pixel_from(bounds.left, width);
  const int right = first_pixel_from(bounds.right, width);
  const int top = first_pixel_from(bounds.top, height);
  const int bottom = first_pixel_from(bounds.bottom, height);
  if (left >= right || top >= bottom || !quad.has_inverse()) return;

  const Transform to_other = quad.inverse().then(Transform::scale(other.size()));
  const bool is_upright = quad.x_axis.x * quad.x_axis.y == 0 && quad.y_axis.x * quad.y_axis.y == 0;
  const bool is_tinted = tint != untinted;
  const Box inside = Box::between({}, other.size());
  for (int y = top; y < bottom; ++y) {
    Vec2 place = to_other({left + 0.5, y + 0.5});
    for (int x = left; x < right; ++x, place += to_other.x_axis) {
      if (!is_upright && !inside.contains(place)) continue;
      const Vec2 within = inside.nearest_to(place);
      const Pixel pixel = other.at(std::min(static_cast<int>(within.x), other.width - 1),
                                   std::min(static_cast<int>(within.y), other.height - 1));
      lay_over(at(x, y), is_tinted ? pixel * tint : pixel);
    }
  }
}

void check_image_size(Vec2 size, const std::string& name) {
  if (std::max(size.x, size.y) <= max_image_side && size.x * size.y <= max_image_pixels) return;
  throw InputError({name}, fmt::format("is {:.0f} by {:.0f} pixels, which is over the limit of "
                                       "8192 by 8192, or {} a side",
                                       size.x, size.y, max_image_side));
}

Image decode_image(std::string_view bytes, const std::string& name) {
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  Image image;
  // Godot's own demos use it, and stb_image does not have it.
  if (WebPGetInfo(data, bytes.size(), &image.width, &image.height) != 0) {
    check_image_size(image.size(), name);
    image = Image::filled(image.width, image.height);
    if (WebPDecodeRGBAInto(data, bytes.size(), &image.pixels.front().red,
                           image.pixels.size() * sizeof(Pixel),
                           image.width * int{sizeof(Pixel)}) == nullptr) {
      throw InputError({name}, "is damaged or cut off");
    }
    return image;
  }
  if (stbi_info_from_memory(data, length, &image.width, &image.height, nullptr) == 0) {
    throw InputError({name},
                     "is no PNG, JPEG, WebP, BMP or GIF that can be read; export it as a PNG");
  }
  check_image_size({std::abs(image.size().x), std::abs(image.size().y)}, name);
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(data, length, &image.width, &image.height, nullptr, sizeof(Pixel)),
      stbi_image_free);
  if (!decoded || image.width <= 0 || image.height <= 0) {
    throw InputError({name}, "is damaged or cut off");
  }
  image = Image::filled(image.width, image.height);
  std::memcpy(static_cast<void*>(image.pixels.data()), decoded.get(),
              image.pixels.size() * sizeof(Pixel));
  return image;
}

std::string png_of(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGBA};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  // Most of it is never touched, and so takes no memory.
  const std::unique_ptr<char[]> bytes(new char[size]);  // NOLINT(*-avoid-c-arrays)
  if (png_image_write_to_memory(&png, bytes.get(), &size, 0, image.pixels.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string("cannot make a PNG: ") + std::data(png.message));
  }
  return {bytes.get(), size};
}

}  // namespace jumplab
