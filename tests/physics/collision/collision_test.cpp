#include <gtest/gtest.h>

#include <algorithm>

#include "physics/collision/queries.h"
#include "support/any_level.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Level tiled_floor(double tile_size) {
  Level level{.size = {200 * tile_size, 500}, .spawn = {20, 400}};
  for (int tile = 0; tile < 200; ++tile) {
    level.solids.push_back({tile * tile_size, 400, tile_size, 16});
  }
  return level;
}

TEST(Seams, APlayerCrossesTwoHundredTilesWithoutLosingSpeed) {
  for (const double tile_size : {16.0, 16.1}) {
    Rig rig(tiled_floor(tile_size));
    rig.hold("right", 10);
    while (rig.position().x < 3150) {
      ASSERT_EQ(rig.hold("right").velocity(), (Vec2{250, 0}));
      ASSERT_TRUE(rig.player().grounded);
    }
  }
}

TEST(Seams, ASlidingBallCrossesTwoHundredTilesWithoutLosingSpeed) {
  for (const double tile_size : {16.0, 16.1}) {
    Level level = tiled_floor(tile_size);
    level.balls.push_back({.area = {20, 390, 0, 0}, .velocity = {313, 0}});
    Rig rig(level, tuned("ball.kick_below=0"));
    for (int tick = 1; tick <= 590; ++tick) {
      const Ball& ball = rig.wait().balls()[0];
      ASSERT_EQ(ball.velocity, (Vec2{313, 0}));
      ASSERT_NEAR(ball.position.x, 20 + 313 * tick / 60.0, 1e-6);
      ASSERT_EQ(ball.position.y, 390);
    }
  }
}

TEST(Seams, APlayerPushingIntoATiledWallFallsFreely) {
  Level level{.size = {500, 4000}, .spawn = {180, 50}};
  Rig in_free_air(level);
  for (int tile = 0; tile < 200; ++tile) level.solids.push_back({200.1, tile * 16.0, 16, 16});
  Rig pushing(level);
  EXPECT_EQ(pushing.hold("right", 200).position().y, in_free_air.wait(200).position().y);
  EXPECT_DOUBLE_EQ(pushing.box().right, 200.1);
}

TEST(Tunnelling, PlayerAndBallAtSixThousandHitAOnePixelSolid) {
  Level level = flat_level();
  level.solids.push_back({1000, 0, 1, 400});
  level.balls.push_back(
      {.area = {100, 100, 0, 0}, .velocity = {6000, 0}, .body = {.gravity = false}});
  Rig rig(level, tuned("world.tick_rate=30; run.speed=6000; run.accel=1000000"));
  rig.hold("right", 7);
  EXPECT_DOUBLE_EQ(rig.box().right, 1000);
  EXPECT_DOUBLE_EQ(rig.balls()[0].velocity.x, -6000);
  EXPECT_NEAR(rig.balls()[0].position.x, 990 - (1400 - 890), 1e-9);
}

TEST(Embedding, ASpawnInsideTheFloorIsLiftedOutWithNoLaunch) {
  Level level = flat_level();
  level.spawn.y += 4;
  Rig rig(level);
  EXPECT_EQ(rig.wait().position(), (Vec2{100, 400}));
  EXPECT_EQ(rig.velocity(), Vec2{});
  EXPECT_TRUE(rig.player().grounded);
}

TEST(Embedding, ABoxEnlargedBesideAWallStepsAway) {
  Level level = flat_level();
  level.solids.push_back({200, 0, 16, 400});
  Rig rig(level);
  rig.hold("right", 60).simulation().retune(tuned("player.width=60"));
  EXPECT_EQ(rig.wait().position(), (Vec2{170, 400}));
  EXPECT_EQ(rig.velocity(), Vec2{});
}

TEST(Embedding, ABallInsideASolidOrTooNarrowAGapLeavesByTheShortestWay) {
  Level level = flat_level();
  level.solids.insert(level.solids.end(), {{300, 300, 100, 100}, {410, 300, 100, 100}});
  for (const Vec2 at : {Vec2{305, 350}, Vec2{405, 330}, Vec2{297, 296}}) {
    level.balls.push_back({.area = {at.x, at.y, 0, 0}, .body = {.gravity = false}});
  }
  Rig rig(level);
  EXPECT_EQ(rig.wait().balls()[0].position, (Vec2{290, 350}));
  EXPECT_EQ(rig.balls()[1].position, (Vec2{405, 290}));
  EXPECT_EQ(rig.balls()[2].position, (Vec2{294, 292})) << "along the corner's normal";
  for (const Ball& ball : rig.balls()) EXPECT_EQ(ball.velocity, Vec2{});
}

TEST(Embedding, NoFreePlaceIsNearerThanTheOneFound) {
  const Box body = Box::around({}, {13, 17});
  int embedded = 0;
  for_all(300, [&] {
    const Terrain terrain(any_level());
    const Stage stage(std::make_shared<const Terrain>(terrain.level()), {});
    const Surroundings around(stage);
    const Vec2 start = terrain.level().spawn;
    const Vec2 found = nearest_free_position(start, body, around);
    ASSERT_FALSE(overlapped_by(body.moved(found), around));
    if (found == start) return;
    ++embedded;
    Random random;
    for (int tried = 0; tried < 300; ++tried) {
      const Vec2 offset = capped({random.between(-1, 1), random.between(-1, 1)}, 0.999);
      const Box other = body.moved(start + offset * length(found - start));
      ASSERT_TRUE(other.bottom > terrain.level().size.y || overlapped_by(other, around)) << offset;
    }
  });
  EXPECT_GT(embedded, 30);
}

TEST(Embedding, APlayerBuriedInAMountainOfTilesComesOutOnTop) {
  Level level{.size = {4800, 5000}, .spawn = {2400, 4000}};
  for (int row = 0; row < 300; ++row) {
    for (int column = 0; column < 300; ++column) {
      level.solids.push_back({column * 16.0, 200 + row * 16.0, 16, 16});
    }
  }
  EXPECT_EQ(Rig(level).wait().position(), (Vec2{2400, 200}));
}

TEST(Embedding, ABodyThatFitsNowhereStaysInTheLevel) {
  Level solid = open_room({500, 500});
  solid.solids = {{0, 0, 2000, 2000}};
  solid.balls = {{.area = {300, 300, 0, 0}, .body = {.radius = 1500}}};
  Rig rig(solid);
  EXPECT_NEAR(rig.hold("left", 600).box().left, 0, 1e-9);
  EXPECT_EQ(rig.balls()[0].position, (Vec2{1000, 1000}));
  EXPECT_NEAR(Rig(open_room({500, 500}), tuned("walk.height=3000")).hold("down", 600).position().y,
              1000, 5);
  EXPECT_NEAR(Rig(flat_level(), tuned("player.width=9000")).hold("right", 600).position().x, 2000,
              5);
}

TEST(Rest, APlayerIsGroundedOnEveryTickOfAMinute) {
  const Level level{.size = {500, 500}, .spawn = {100, 213.1}, .solids = {{0, 213.1, 500, 20}}};
  for (const std::string rate : {"30", "60", "144", "240"}) {
    Rig rig(level, tuned("player.height=56.3; world.tick_rate=" + rate));
    EXPECT_TRUE(std::ranges::all_of(rig.hold_for("", 60).rows(), [](const TraceRow& row) {
      return row.grounded && row.position == Vec2{100, 213.1};
    })) << rate;
  }
}

TEST(Rest, APlayerStandsEvenWithoutGravity) {
  EXPECT_TRUE(Rig(flat_level(), tuned("jump.gravity=0")).wait(2).player().grounded);
}

TEST(Edges, AreWallsOfEndlessHeight) {
  Level level = flat_level();
  level.spawn = {100, -100'000};
  EXPECT_DOUBLE_EQ(Rig(level).hold("left", 120).box().left, 0);
}

TEST(Edges, AreWallsOnAllFourSidesInTopView) {
  Rig rig(open_room({100, 100}));
  EXPECT_EQ(rig.hold("left up", 120).position(), (Vec2{12, 12}));
  EXPECT_EQ(rig.hold("right down", 1200).position(), (Vec2{1988, 1988}));
}

TEST(HugeLevel, PlaysAtItsFarCornerAsItDoesNearTheOrigin) {
  const Level level{.size = {1e7, 1e7},
                    .spawn = {9'999'000.1, 9'999'900.1},
                    .solids = {{0, 9'999'900.1, 1e7, 50}, {0, 0, 1, 1}}};
  Rig rig(level);
  EXPECT_NEAR(rig.wait().hold("right jump", 400).greatest_height(), 114.6, 0.1);
  EXPECT_EQ(rig.position(), (Vec2{1e7 - 13, 9'999'900.1}));
}

}  // namespace
}  // namespace jumplab
