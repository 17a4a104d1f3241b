#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "files/art/art.h"

namespace jumplab {

using SharedImage = std::shared_ptr<const Image>;

// An image and its halvings, each made when it is first needed.
class Mipmap {
 public:
  explicit Mipmap(SharedImage whole) : levels_{std::move(whole)} {}

  const Image& whole() const { return *levels_.front(); }
  // The one whose pixels come nearest to those that `quad` is drawn on.
  const SharedImage& for_quad(const Transform& quad) const;

 private:
  mutable std::vector<SharedImage> levels_;
};

// How often an image is halved to be drawn at that scale.
int halvings_for(double scale);

// A sprite with its pixels.
struct LoadedSprite {
  struct Frame {
    std::shared_ptr<const Mipmap> image;
    Transform quad;
    double seconds = 0;
  };

  std::vector<Frame> frames;  // Those that could be loaded.
  Pixel tint = untinted;
  Box bounds;
  std::string problem;  // With the last that could not.

  std::size_t frame_at(double time) const;
  // Its first frame.
  void draw_on(Image& image, const Transform& to_image) const;
  // Around the pixels of all its frames that are at least half opaque.
  std::optional<Box> opaque_box() const;
};

// Decodes each image once, when a part of it is first asked for.
class ImageStore {
 public:
  // None if there is no such file. It may throw an InputError.
  using Reader = std::function<std::optional<std::string>(const std::string& path)>;

  static constexpr std::int64_t most_pixels = 4 * max_image_pixels;

  struct Cutout {
    std::shared_ptr<const Mipmap> image;  // Null if there is a problem.
    std::string problem;
  };

  explicit ImageStore(Reader read) : read_(std::move(read)) {}

  // It is an image of its own, so that its neighbours on a sheet never bleed into it.
  const Cutout& cut(const Cel& cel);
  LoadedSprite load(const Sprite& sprite);

  // Each image of which nobody holds a part.
  void drop_unused();

 private:
  struct Sheet {
    SharedImage image;
    std::string problem;
    std::map<std::array<double, 5>, Cutout> cutouts;
    std::int64_t pixels = 0;  // With those.
  };
  using Key =
      std::tuple<std::string, std::optional<std::uint32_t>, std::shared_ptr<const std::string>>;

  Sheet& sheet_of(const ImageFile& file);
  Image decoded(const ImageFile& file) const;
  void check_room(const std::string& name) const;
  SharedImage counted(Image image, Sheet& sheet);

  Reader read_;
  std::map<Key, Sheet> sheets_;
  std::int64_t pixels_ = 0;
  Cutout white_{
      std::make_shared<const Mipmap>(std::make_shared<const Image>(Image::filled(1, 1, untinted)))};
};

}  // namespace jumplab
