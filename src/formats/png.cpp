#include "formats/png.h"

#include <stb_image_write.h>

#include <new>

namespace jumplab {

std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height) {
  std::string png;
  const auto append = [](void* context, void* data, int size) {
    static_cast<std::string*>(context)->append(static_cast<const char*>(data),
                                               static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 3 * width) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace jumplab
