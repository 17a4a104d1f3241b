#include "window/app/png.h"

#include <png.h>

#include <stdexcept>

namespace jumplab {

std::string png_of(const Image& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.size.width),
                  .height = static_cast<png_uint_32>(picture.size.height),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, picture.rgb.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string("cannot make a PNG: ") + std::data(image.message));
  }
  png.resize(size);
  return png;
}

}  // namespace jumplab
