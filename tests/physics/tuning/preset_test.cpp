#include <gtest/gtest.h>

#include "files/storage/library.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The parameter is how many times the preset's own tile size the level has. Results are in the
// preset's own pixels.
class Presets : public testing::TestWithParam<int> {
 protected:
  static Rig playing(const std::string& name, Level level = flat_level()) {
    const Tuning tuning = preset(name);
    level.tile = tuning.world.tile * GetParam();
    Rig rig(level, tuning);
    return rig.wait();
  }

  static double jump_of(const std::string& name) {
    return playing(name).hold("jump", 120).greatest_height() / GetParam();
  }
};

INSTANTIATE_TEST_SUITE_P(TimesTheirTile, Presets, testing::Values(1, 2));

TEST_P(Presets, JumpAsHighAsTheirPublishedFigures) {
  EXPECT_NEAR(jump_of("default"), 114.6, 0.05);
  EXPECT_NEAR(jump_of("original"), 120.17, 0.005);
  EXPECT_NEAR(playing("original").hold("tap", 60).greatest_height() / GetParam(), 49.6, 0.05);
  EXPECT_NEAR(jump_of("floaty"), 81.6, 0.05);
  EXPECT_NEAR(jump_of("celeste"), 26.75, 1e-9);
  EXPECT_NEAR(jump_of("smb1"), 66, 1e-9);
  EXPECT_NEAR(jump_of("sonic1"), 99.8, 0.05);
  EXPECT_NEAR(jump_of("godot"), 85, 0.05);
}

TEST_P(Presets, Smb1JumpsHigherAtARun) {
  EXPECT_NEAR(
      playing("smb1").hold("right", 60).hold("right jump", 120).greatest_height() / GetParam(),
      82.5, 0.05);
}

TEST_P(Presets, CelesteDashesThirtySixPixels) {
  EXPECT_NEAR((playing("celeste").hold("right dash", 9).position().x - 100) / GetParam(), 36, 1e-9);
}

TEST_P(Presets, LinksAwakeningHopsThirtyThreePixels) {
  Rig rig = playing("links-awakening", open_room({500, 500}));
  rig.hold_until("right jump", Event::land);
  EXPECT_NEAR((rig.position().x - 500) / GetParam(), 33, 1e-9);
}

TEST(AnyPreset, CanReplaceAnyOtherMidJumpOnAnyLevel) {
  std::vector<Tuning> tunings;
  for (const CatalogueEntry& entry : built_in_presets()) tunings.push_back(preset(entry.name));
  for (const CatalogueEntry& entry : built_in_levels()) {
    const Level level = built_in_level(entry.name);
    for (const Tuning& from : tunings) {
      const Rig jumping = Rig(level, from).wait(2).hold("jump", 5).hold("jump dash", 2);
      for (const Tuning& to : tunings) {
        Rig rig = jumping;
        rig.simulation().retune(to);
        ASSERT_LT(length(rig.hold("jump").position() - jumping.position()), level.tile)
            << entry.name;
        rig.hold_until("jump", grounded);
        ASSERT_EQ(rig.box().cut_to(level.bounds()), rig.box()) << entry.name;
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
