#include "window/app/png.h"

#include <png.h>

#include <stdexcept>

namespace jumplab {

std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width),
                  .height = static_cast<png_uint_32>(height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string("cannot make a PNG: ") + std::data(image.message));
  }
  png.resize(size);
  return png;
}

}  // namespace jumplab
