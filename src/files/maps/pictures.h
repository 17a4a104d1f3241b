#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "files/maps/fitting.h"

namespace jumplab {

// The part of an image that a tile or an object shows.
struct Sprite {
  std::filesystem::path image;
  Box source;           // In the image's pixels.
  Transform placement;  // From that box's own corner to the coordinates of its piece.
};

// The images of a map, each read when it is first asked about.
class Pictures {
 public:
  // None if the file cannot be read.
  using Reader = std::function<std::optional<std::string>(const std::filesystem::path&)>;

  explicit Pictures(Reader read) : read_(std::move(read)) {}

  // Around its pixels that are at least half opaque. None if it has none, or is no PNG.
  std::optional<Box> opaque_box(const Sprite& sprite);

 private:
  struct Mask {
    std::size_t width = 0;
    std::vector<bool> opaque;  // Row by row.
  };

  const Mask& mask_of(const std::filesystem::path& image);

  Reader read_;
  std::map<std::filesystem::path, Mask> masks_;
};

}  // namespace jumplab
