#include <gmock/gmock.h>

#include "files/storage/library.h"
#include "support/paths.h"

// Scenes that differ in the running game from what their nodes seem to say.

namespace jumplab {
namespace {

LoadedLevel scene_named(const std::string& name) {
  return load_level({source_path("tests/data/maps/godot-cases/" + name + ".tscn").string()});
}

// From the left end of the floor, which the scenes have at 0, 160.
std::vector<Box> from_the_floor(const std::vector<Rect>& rects, const Level& level) {
  const Rect floor = *std::ranges::find(level.solids, 320, &Rect::width);
  std::vector<Box> boxes;
  for (const Rect& rect : rects) {
    if (rect != floor) boxes.push_back(rect.box().moved({-floor.x, 160 - floor.y}));
  }
  return boxes;
}

std::vector<Box> blocks_in(const std::string& name) {
  const Level level = scene_named(name).level();
  return from_the_floor(level.solids, level);
}

TEST(AGodotLift, FollowsTheSpeedTheUniqueNamesAndTheSwitchOfItsPlayer) {
  EXPECT_EQ(scene_named("lift_plain").level().movers.at(0).period, 4);
  EXPECT_EQ(scene_named("lift_speed_scale").level().movers.at(0).period, 16);
  EXPECT_EQ(scene_named("lift_unique_name").level().movers,
            scene_named("lift_plain").level().movers);
  EXPECT_THAT(scene_named("lift_inactive").level().movers, testing::IsEmpty());
  EXPECT_THAT(blocks_in("lift_inactive"), testing::ElementsAre(Box{96, 88, 160, 104}));
}

TEST(AGodotBody, IsFoundByItsUidAndIsSolidWhereTheEngineKeepsIt) {
  using testing::ElementsAre;
  EXPECT_THAT(blocks_in("uid_wins"), ElementsAre(Box{80, 88, 176, 104}));
  EXPECT_THAT(blocks_in("rigid_frozen"), ElementsAre(Box{96, 88, 160, 104}));
  EXPECT_THAT(blocks_in("disable_mode"), ElementsAre(Box{96, 88, 160, 104}));
  EXPECT_THAT(blocks_in("under_group"), ElementsAre(Box{196, 108, 260, 124}));
}

TEST(AGodotSceneTile, IsFlippedWithItsCell) {
  const Level level = scene_named("scene_tile_flipped").level();
  EXPECT_THAT(from_the_floor(level.hazards, level),
              testing::UnorderedElementsAre(Box{80, 156, 96, 160}, Box{128, 144, 144, 148},
                                            Box{188, 144, 192, 160}));
}

TEST(AGodot3Scene, IsLeftOutOfALevelWithANote) {
  EXPECT_THAT(scene_named("holds_format2").notes,
              testing::Contains(testing::HasSubstr("old_hud.tscn\" is from Godot 3")));
}

TEST(OneRowOfFloorUnderAPlayer, IsASideView) {
  EXPECT_EQ(scene_named("lift_plain").level().view, View::side);
}

}  // namespace
}  // namespace jumplab
