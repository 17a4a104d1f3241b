#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

Rig in_room(std::string_view settings = "") {
  return Rig(open_room({500, 500}), tuned(settings));
}

TEST(ConstantWalk, StartsAndStopsAtOnce) {
  Rig rig = in_room("walk.model=constant; walk.speed=240");
  EXPECT_EQ(rig.hold("right").position(), (Vec2{504, 500}));
  EXPECT_EQ(rig.wait().position(), (Vec2{504, 500}));
}

TEST(ConstantWalk, IsFasterOnDiagonalsOnlyWithoutNormalising) {
  EXPECT_DOUBLE_EQ(length(in_room("walk.model=constant").hold("right up").velocity()), 250);
  EXPECT_NEAR(
      length(in_room("walk.model=constant; walk.normalize=false").hold("right up").velocity()),
      250 * 1.414, 0.1);
}

TEST(SmoothWalk, BuildsUpToTopSpeedAndGlidesToAStop) {
  Rig rig = in_room();
  EXPECT_DOUBLE_EQ(rig.hold("down", 6).velocity().y, 120);
  EXPECT_DOUBLE_EQ(rig.position().y, 506);
  const double released_at = rig.hold("down", 60).position().y;
  EXPECT_DOUBLE_EQ(rig.velocity().y, 250);
  EXPECT_EQ(rig.wait(60).velocity(), Vec2{});
  EXPECT_NEAR(rig.position().y - released_at, 250.0 * 250 / (2 * 800), 0.1);
}

TEST(Hop, LastsItsTimeInTicksTheFirstIncluded) {
  Rig rig = in_room();
  EXPECT_TRUE(rig.hold("jump").just(Event::hop));
  EXPECT_EQ(1 + rig.hold_until("", Event::land), 18);
}

TEST(Hop, IsBufferedLikeAJump) {
  EXPECT_EQ(in_room().hold("tap", 12).hold("tap", 20).count(Event::hop), 2);
  EXPECT_EQ(in_room().hold("tap", 11).hold("tap", 20).count(Event::hop), 1);
}

TEST(Hop, CanBeSteeredButDoesNotClearWalls) {
  Level level = open_room({500, 500});
  level.solids.push_back({520, 0, 4, 2000});
  Rig rig(level);
  EXPECT_DOUBLE_EQ(rig.hold("jump").hold("right", 15).box().right, 520);
  EXPECT_FALSE(rig.player().grounded);
}

TEST(AStickInTopView, GivesATopSpeedThatFollowsItsTilt) {
  for (const char* model : {"walk.model=smooth", "walk.model=constant"}) {
    Rig rig(open_room({100, 1000}), tuned(model));
    const double top_speed = rig.simulation().tuning().walk.speed;
    EXPECT_NEAR(rig.hold("x=0.25", 60).velocity().x, top_speed / 4, 1e-9) << model;
    EXPECT_NEAR(rig.hold("right", 60).velocity().x, top_speed, 1e-9) << model;
    EXPECT_NEAR(length(rig.hold("x=0.3 y=0.4", 60).velocity()), top_speed / 2, 1e-9) << model;
  }
}

TEST(AStickInTopView, ThatIsEasedOffSlowsThePlayerByFriction) {
  Rig rig(open_room({100, 1000}), tuned("walk.model=smooth; walk.speed=300; walk.friction=600"));
  EXPECT_NEAR(rig.hold("right", 60).hold("x=0.25").velocity().x, 290, 1e-9);
}

}  // namespace
}  // namespace jumplab
