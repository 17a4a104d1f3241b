#include "files/art/image.h"

#include <gmock/gmock.h>

#include "files/art/image_store.h"
#include "files/text/input_error.h"
#include "support/paths.h"

namespace jumplab {
namespace {

constexpr Pixel red{255, 0, 0, 255};

std::string problem_with(const std::optional<std::string>& bytes, const char* name = "a.png") {
  ImageStore images([&](const std::string&) { return bytes; });
  return images.cut({std::make_shared<const ImageFile>(ImageFile{name})}).problem;
}

TEST(AnImage, ComesBackFromItsPng) {
  Image image = Image::filled(3, 2, red);
  image.at(2, 1) = {1, 2, 3, 4};
  EXPECT_EQ(decode_image(png_of(image), "a.png"), image);
}

TEST(AnImage, MayBeAWebP) {
  const auto read = [](const char* name) {
    return decode_image(bytes_of(source_path("tests/data/art") / name), name);
  };
  EXPECT_EQ(read("tiles.webp"), read("tiles.png"));
}

TEST(AnImage, IsNotDarkenedByItsUnseenPixelsWhenHalved) {
  Image image = Image::filled(2, 2);
  image.at(0, 0) = red;
  EXPECT_EQ(image.halved().pixels, (std::vector<Pixel>{{255, 0, 0, 64}}));
}

TEST(AnImage, JoinsItsNeighbourWithNoGapAndNoOverlapAtAnyScale) {
  const Image tile = Image::filled(4, 4, {255, 0, 0, 128});
  for (const double side : {0.3, 1.0, 1.5, 2.5, 3.7}) {
    Image row = Image::filled(20, 1);
    for (int index = 0; index * side < row.width; ++index) {
      row.draw(tile, Transform::onto({index * side, 0, (index + 1) * side, 1}));
    }
    EXPECT_EQ(row, Image::filled(20, 1, {255, 0, 0, 128})) << side;
  }
}

TEST(TheImageStore, SaysWhatIsWrongWithAFile) {
  using testing::HasSubstr;
  const std::string good = bytes_of(source_path("tests/data/art/tiles.png"));
  EXPECT_EQ(problem_with(good), "");
  EXPECT_EQ(problem_with(std::nullopt), "a.png: is missing");
  EXPECT_THAT(problem_with(good.substr(0, 80)), HasSubstr("damaged or cut off"));
  EXPECT_THAT(problem_with("<svg/>"), HasSubstr("export it as a PNG"));
  EXPECT_THAT(problem_with("", "a.aseprite"), HasSubstr("Aseprite"));

  // Only the header says so, so it cannot have been decoded.
  std::string huge = good;
  huge.replace(16, 8, std::string("\0\0\x27\x10\0\0\x27\x10", 8));
  EXPECT_THAT(problem_with(huge), HasSubstr("10000 by 10000 pixels, which is over the limit"));
}

TEST(TheImageStore, ReadsAFileOnceForAllItsParts) {
  int reads = 0;
  ImageStore images([&](const std::string&) {
    ++reads;
    return png_of(Image::filled(8, 8, red));
  });
  const auto file = std::make_shared<const ImageFile>(ImageFile{"a.png"});
  EXPECT_EQ(images.cut({file, Box{6, 0, 10, 1}}).image->whole().pixels,
            (std::vector<Pixel>{red, red, {}, {}}));
  EXPECT_EQ(images.cut({file, Box{6, 0, 10, 1}, true}).image->whole(), Image::filled(4, 1, red));
  EXPECT_EQ(reads, 1);
}

}  // namespace
}  // namespace jumplab
