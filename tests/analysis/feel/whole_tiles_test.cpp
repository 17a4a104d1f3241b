#include <gtest/gtest.h>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "files/storage/library.h"
#include "support/rig.h"

// A figure that is typed in whole tiles clears a step, a gap or a pit of that size.

namespace jumplab {
namespace {

// Calls `check(tuning, tiles)` with each preset, fitted to each size.
template <typename Check>
void for_each_fit(Figure figure, std::initializer_list<int> sizes, Check check) {
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    for (const int tiles : sizes) {
      SCOPED_TRACE(testing::Message() << name << ", " << tiles << " tiles");
      const Tuning start = preset(std::string(name));
      Figures targets;
      targets[figure] = tiles * start.world.tile;
      const Fit found = fit(start, targets);
      EXPECT_TRUE(found.misses.empty());
      EXPECT_GE(measure(found.tuning)[figure], tiles * start.world.tile - 1e-9);
      check(found.tuning, tiles);
    }
  }
}

// Whether a press on some tick of a run to the right ends on the ground beyond `x`.
bool some_press_gets_past(const Level& level, const Tuning& tuning, double x) {
  Rig running(level, tuning);
  running.wait(2).hold_until("right",
                             [](const Player& player) { return player.position.x > 1700; });
  for (; running.player().alive() && running.position().x < x; running.hold("right")) {
    Rig jumping = running;
    jumping.hold_until("right jump", [&](const Player& player) {
      return !player.alive() || (player.grounded && player.position.x > x);
    });
    if (jumping.player().alive()) return true;
  }
  return false;
}

TEST(ATypedHeight, GetsOntoAStep) {
  for_each_fit(Figure::jump_height, {1, 2, 3, 4, 5, 7}, [](Tuning tuning, int tiles) {
    tuning.jump.side_nudge = 0;
    tuning.wall.ledge_grab = false;
    Level level = flat_level();
    level.solids.push_back({120, 400 - tiles * level.tile, 900, tiles * level.tile});
    Rig rig(level, tuning);
    rig.hold_for("right", 1).hold("right jump").hold_until("right jump", grounded);
    EXPECT_NEAR(rig.position().y, 400 - tiles * level.tile, skin);
  });
}

TEST(ATypedDistance, CrossesAGap) {
  for_each_fit(Figure::jump_distance, {3, 5, 8}, [](Tuning tuning, int tiles) {
    tuning.wall.ledge_grab = false;
    const double far_side = 1800 + tiles * default_tile;
    const Level level{.size = {4000, 600},
                      .spawn = {100, 400},
                      .solids = {{0, 400, 1800, 8}, {far_side, 400, 1500, 8}}};
    EXPECT_TRUE(some_press_gets_past(level, tuning, far_side));
  });
}

TEST(ATypedPit, IsHoppedFromAnyRunUp) {
  for_each_fit(Figure::widest_hopped_pit, {2, 3}, [](const Tuning& tuning, int tiles) {
    for (const double start : {1300.0, 1301.1, 1302.2, 1303.3}) {
      Level level = open_room({start, 500});
      level.size.x = 4000;
      level.pits = {Rect{1750, 0, tiles * level.tile, 2000}};
      EXPECT_TRUE(some_press_gets_past(level, tuning, 1800 + tiles * level.tile)) << start;
    }
  });
}

TEST(TheOtherTypedLengths, AreNeverMetFromBelow) {
  for (const Figure figure : {Figure::dash_length, Figure::air_jump_height,
                              Figure::wall_jump_height, Figure::hop_distance}) {
    for_each_fit(figure, {2, 3}, [](const Tuning&, int) {});
  }
}

}  // namespace
}  // namespace jumplab
