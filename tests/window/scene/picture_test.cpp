#include "window/scene/picture.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/rig.h"

namespace jumplab {
namespace {

Picture thumbnail_of(const Level& level) {
  return picture_of(std::make_shared<const Terrain>(level), nullptr, {0, 0, 64, 40}, 1);
}

TEST(APicture, HasTheWindowsColoursAndNoneOfTheUsersText) {
  Level level = flat_level();
  level.hazards = {{200, 384, 64, 16}};
  level.signs = {{{100, 300}, "secret"}};
  const std::string svg = svg_of(thumbnail_of(level).scene);
  for (const Colour colour : {palette::solid, palette::hazard, palette::player}) {
    EXPECT_THAT(svg, testing::HasSubstr(fmt::format("#{:06x}", colour.rgb)));
  }
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("secret")));
}

TEST(APicture, OfAHugeLevelHasFewerShapesThanPixels) {
  Level level{.size = {6400, 4000}, .spawn = {10, 10}};
  for (int x = 0; x < 6400; x += 32) {
    for (int y = 32; y < 4000; y += 32) level.solids.push_back({1.0 * x, 1.0 * y, 16, 16});
  }
  EXPECT_LT(thumbnail_of(level).scene.shapes.size(), 64U * 40);
}

}  // namespace
}  // namespace jumplab
