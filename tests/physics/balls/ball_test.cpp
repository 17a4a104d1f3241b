#include <gtest/gtest.h>

#include "support/restless_player.h"
#include "support/rig.h"

namespace jumplab {
namespace {

Level with_ball(Vec2 at, Vec2 velocity = {}, const BallBody& body = {},
                Level level = flat_level()) {
  level.balls.push_back({.area = {at.x, at.y, 0, 0}, .velocity = velocity, .body = body});
  return level;
}

// Where the ball will turn around, which sampling by ticks would miss.
double apex_height(const Ball& ball) {
  return 390 - ball.position.y + square(ball.velocity.y) / (2 * 950);
}

void run_until_rising(Rig& rig) {
  rig.hold_until("", [&](const Player&) { return rig.balls()[0].velocity.y > 0; });
  rig.hold_until("", [&](const Player&) { return rig.balls()[0].velocity.y < 0; });
}

TEST(Energy, ABounceOfOneKeepsItsHeightOverAHundredDrops) {
  for (const std::string rate : {"30", "60", "240"}) {
    Level narrow = flat_level();
    narrow.size.x = 300;
    Rig rig(with_ball({200, 190}, {170, 0}, {}, narrow),
            tuned("ball.bounce=1; world.tick_rate=" + rate));
    for (int drop = 0; drop < 100; ++drop) run_until_rising(rig);
    EXPECT_NEAR(apex_height(rig.balls()[0]), 200, 1e-6) << rate;
  }
}

TEST(Bounce, KeepsTheFloorsShareOfSpeedOrTheBallsOwn) {
  Rig rig(with_ball({200, 190}));
  run_until_rising(rig);
  EXPECT_NEAR(apex_height(rig.balls()[0]), 200 * square(0.82), 1e-6);

  Rig own(with_ball({200, 190}, {}, {.bounce = 0.5}));
  run_until_rising(own);
  EXPECT_NEAR(apex_height(own.balls()[0]), 50, 1e-6);
}

TEST(Bounce, KeepsTheWallsShareOffAWall) {
  Rig rig(with_ball({50, 100}, {-200, 0}, {.gravity = false}), tuned("ball.wall_bounce=0.25"));
  EXPECT_EQ(rig.wait(30).balls()[0].velocity, (Vec2{50, 0}));
}

TEST(Bounce, FollowsTheTrueNormalOfACorner) {
  Level level = open_room({50, 50});
  level.solids = {{500, 500, 100, 100}};
  Rig rig(with_ball({400, 494}, {100, 0}, {}, level));
  const Vec2 velocity = rig.wait(90).balls()[0].velocity;  // Off the normal (-0.8, -0.6).
  EXPECT_NEAR(velocity.x, -28, 1e-9);
  EXPECT_NEAR(velocity.y, -96, 1e-9);
}

TEST(Ball, FallsTheSameWhateverItsMassAndForgetsItsForces) {
  Rig rig(with_ball({300, 0}, {}, {.mass = 64}, with_ball({200, 0})));
  EXPECT_DOUBLE_EQ(rig.wait(30).balls()[0].position.y, 950 * 0.25 / 2);
  EXPECT_DOUBLE_EQ(rig.balls()[1].position.y, rig.balls()[0].position.y);
  EXPECT_EQ(rig.balls()[0].force, Vec2{});
}

TEST(Ball, IsKickedWhenItLeavesTheFloorTooSlowly) {
  Rig rig(with_ball({200, 385}));
  run_until_rising(rig);
  EXPECT_NEAR(apex_height(rig.balls()[0]), square(620) / (2 * 950), 1e-6);
}

TEST(Ball, ComesToRestWithoutJitterWhenKicksAreOff) {
  for (const std::string settings :
       {"world.integrator=exact", "world.integrator=euler", "world.tick_rate=240",
        "world.integrator=euler; ball.bounce=0.97; world.tick_rate=30"}) {
    Rig rig(with_ball({200, 100}), tuned("ball.kick_below=0;" + settings));
    rig.hold_for("", 60);
    for (int tick = 0; tick < 60; ++tick) {
      ASSERT_EQ(rig.wait().balls()[0].position, (Vec2{200, 390})) << settings;
      ASSERT_EQ(rig.balls()[0].velocity, Vec2{}) << settings;
    }
  }
}

TEST(Ball, ComesToRestBetweenTwoCorners) {
  Level level = flat_level();
  level.solids.insert(level.solids.end(), {{300, 300, 100, 100}, {412, 300, 100, 100}});
  Rig rig(with_ball({406, 290}, {}, {}, level), tuned("ball.kick_below=0"));
  const Vec2 resting = rig.hold_for("", 30).balls()[0].position;
  EXPECT_NEAR(length(resting - Vec2{406, 292}), 0, 1e-3);
  EXPECT_NEAR(length(rig.wait(61).balls()[0].position - resting), 0, 1e-6);
}

TEST(Ball, ReturnsToItsStartWhenLostOutOfTheBottom) {
  Rig rig(with_ball({500, 100}, {30, 0}, {},
                    {.size = {1000, 500}, .spawn = {50, 400}, .solids = {{0, 400, 100, 9}}}));
  rig.wait().hold_until("", [&](const Player&) { return rig.balls()[0].velocity.y == 0; });
  EXPECT_EQ(rig.balls()[0].position, (Vec2{500, 100}));
  EXPECT_EQ(rig.balls()[0].previous_position, (Vec2{500, 100}))
      << "so that it is not drawn on the way";
}

TEST(ClassicBalls, StartWhereTheSeedPutsThem) {
  const Level classic = built_in_level("classic");
  for (std::uint64_t seed = 1; seed < 50; ++seed) {
    const Rig rig(classic, {}, Seed{seed});
    ASSERT_EQ(rig.balls().size(), 3U);
    for (const Ball& ball : rig.balls()) {
      EXPECT_TRUE((Box{100, 40, 600, 120}.contains(ball.position)));
      EXPECT_TRUE((Range{120, 220}.contains(std::abs(ball.velocity.x))));
    }
    EXPECT_NE(rig.balls()[0].position, Rig(classic, {}, Seed{seed + 1}).balls()[0].position);
  }
}

TEST(Escape, NothingLeavesClassicInAnHour) {
  for (const char* settings : {"", "jump.speed=1320"}) {
    Simulation simulation = Rig(built_in_level("classic"), tuned(settings)).simulation();
    const Box inside = Box{0, -1e9, 720, 364}.grown(1e-6);
    const auto stays_in = [&](const Box& box) { return box.cut_to(inside) == box; };
    RestlessPlayer player(Seed{7});
    for (int tick = 0; tick < 60 * 3600; ++tick) {
      simulation.step(player.next());
      ASSERT_TRUE(stays_in(simulation.player().box(simulation.stage()))) << tick;
      for (const Ball& ball : simulation.world().balls.all) {
        ASSERT_TRUE(stays_in(ball.circle().bounds())) << tick;
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
