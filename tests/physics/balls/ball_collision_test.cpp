#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

BallGroup ball_from(Vec2 at, Vec2 velocity = {}, const BallBody& body = {}) {
  return {.area = {at.x, at.y, 0, 0}, .velocity = velocity, .body = body};
}

Level room_with(std::vector<BallGroup> balls) {
  Level level = open_room({50, 50});
  level.balls = std::move(balls);
  return level;
}

Level floor_with_balls(std::vector<BallGroup> balls) {
  Level level = flat_level();
  level.balls = std::move(balls);
  return level;
}

Vec2 momentum(const Rig& rig) {
  Vec2 sum;
  for (const Ball& ball : rig.balls()) sum += ball.velocity * ball.body.mass;
  return sum;
}

double energy(const Rig& rig, double gravity = 0) {
  double sum = 0;
  for (const Ball& ball : rig.balls()) {
    sum += ball.body.mass *
           (dot(ball.velocity, ball.velocity) / 2 + gravity * (400 - ball.position.y));
  }
  return sum;
}

// A bin 300 px wide, with walls 2 px thin.
Level bin_with(const BallGroup& balls) {
  Level level = floor_with_balls({balls});
  level.solids.insert(level.solids.end(), {{498, -5000, 2, 5400}, {800, -5000, 2, 5400}});
  return level;
}

TEST(Wind, PushesAHeavyBallLess) {
  Rig rig(room_with({ball_from({500, 500}), ball_from({500, 900}, {}, {.mass = 4})}),
          tuned("ball.wind=-120"));
  EXPECT_NEAR(rig.wait(60).balls()[0].velocity.x, -120, 1e-9);
  EXPECT_NEAR(rig.balls()[1].velocity.x, -30, 1e-9);
}

TEST(BallCollision, IsOffByDefault) {
  EXPECT_EQ(Rig(room_with({ball_from({500, 500}, {100, 0}), ball_from({550, 500})}))
                .wait(60)
                .balls()[1]
                .velocity,
            Vec2{});
}

TEST(BallCollision, GoesByMassWithTheLowerBounceAtAnySpeed) {
  for (const double speed : {100.0, 9000.0}) {
    Rig rig(room_with({ball_from({500, 500}, {speed, 0}, {.mass = 3, .bounce = 0.5}),
                       ball_from({570, 500}, {}, {.bounce = 0.9})}),
            tuned("ball.collide=on"));
    const int ticks =
        rig.hold_until("", [&](const Player&) { return rig.balls()[1].velocity.x > 0; });
    EXPECT_NEAR(rig.balls()[0].velocity.x, 0.625 * speed, 1e-9);
    EXPECT_NEAR(rig.balls()[1].velocity.x, 1.125 * speed, 1e-9);
    EXPECT_NEAR(rig.balls()[1].position.x, 570 + 1.125 * (speed * ticks / 60 - 50), 0.3);
  }
}

// So far from any wall that only the balls push each other.
Level any_crowd() {
  Level level{.view = View::top, .size = {100'000, 100'000}, .spawn = {50, 50}};
  const auto any_body = [] { return BallBody{draw::between(4, 20), draw::between(0.2, 20)}; };
  for (int ball = 0; ball < 60; ++ball) {
    if (const auto body = draw::maybe(1, any_body)) {
      level.balls.push_back({{50'000, 50'000, 300, 300}, 1, {}, Range{0, 400}, *body});
    }
  }
  return level;
}

TEST(BallCollision, KeepsMomentumAndNeverGainsEnergy) {
  int with_collisions = 0;
  int cases = 0;
  for_all(60, [&] {
    const Level level = draw::shown("level", write_level, any_crowd);
    Tuning tuning = tuned("ball.collide=on");
    tuning.ball.bounce = std::min(draw::number_between("bounce, up to 1", 0, 2), 1.0);
    Rig rig(level, tuning, Seed{static_cast<std::uint64_t>(draw::number_below("seed", 1000))});
    const Rig start = rig;
    for (int tick = 0; tick < 200; ++tick) {
      const double before = energy(rig);
      ASSERT_LE(energy(rig.wait()), before * (1 + 1e-12));
      ASSERT_NEAR(length(momentum(rig) - momentum(start)), 0, 1e-7);
    }
    ++cases;
    with_collisions +=
        std::ranges::equal(rig.balls(), start.balls(), {}, &Ball::velocity, &Ball::velocity) ? 0
                                                                                             : 1;
  });
  EXPECT_EQ(with_collisions, cases);
}

TEST(BallCollision, NeverGainsEnergyUnderGravityEvenWithABounceOfOne) {
  Level level = bin_with(ball_from({520, 0}));
  for (int ball = 1; ball < 40; ++ball) {
    level.balls.push_back(ball_from({520.0 + ball * 37 % 260, -25.0 * ball}));
  }
  Rig rig(level, tuned("ball.collide=on; ball.kick_below=0; ball.bounce=1"));
  double lowest = energy(rig, 950);
  for (int tick = 0; tick < 3600; ++tick) {
    // Parting two balls that overlap at the floor lifts one a little.
    ASSERT_LE(energy(rig.wait(), 950), lowest * 1.001) << tick;
    lowest = std::min(lowest, energy(rig, 950));
  }
}

TEST(BallBin, TwoHundredPouredInComeToRestAndNoneLeaks) {
  for (const std::string settings : {"world.tick_rate=30", "world.tick_rate=60",
                                     "world.tick_rate=240", "world.integrator=euler"}) {
    for (const double poured_from : {100.0, 1500.0}) {
      SCOPED_TRACE(settings + " from " + std::to_string(poured_from));
      Rig rig(bin_with({{520, 200 - poured_from, 260, poured_from}, 200, {}, Range{0, 200}}),
              tuned("ball.collide=on; ball.kick_below=0;" + settings));
      const std::vector<Ball> settled = rig.hold_for("", 20).balls();
      ASSERT_EQ(settled.size(), 200U);
      rig.hold_for("", 1);
      for (std::size_t index = 0; index < settled.size(); ++index) {
        const Ball& ball = rig.balls()[index];
        ASSERT_TRUE((Box{510, 0, 790, 390}.grown(1e-6).contains(ball.position))) << ball.position;
        ASSERT_LT(length(ball.velocity), 1);
        ASSERT_LT(length(ball.position - settled[index].position), 0.5);
        for (std::size_t other = 0; other < index; ++other) {
          ASSERT_GT(length(ball.position - rig.balls()[other].position), 16.5);
        }
      }
    }
  }
}

TEST(BallAndPlayer, BounceApartOnlyWhenCollisionIsOn) {
  const Level level = floor_with_balls({ball_from({200, 380}, {-100, 0}, {.gravity = false})});
  EXPECT_EQ(Rig(level).wait(55).balls()[0].velocity.x, -100);
  EXPECT_EQ(Rig(level, tuned("ball.collide=on")).wait(55).balls()[0].velocity.x, 100);
  EXPECT_NEAR(Rig(level, tuned("ball.collide=on")).hold("right", 55).balls()[0].velocity.x, 500,
              1e-6);
}

TEST(BallAndPlayer, APinnedBallIsNotPutThroughAThinWall) {
  Level level = floor_with_balls({ball_from({280, 390})});
  level.solids.push_back({300, -5000, 1, 5400});
  Rig rig(level, tuned("ball.collide=on; ball.kick_below=0"));
  for (int tick = 0; tick < 300; ++tick) {
    ASSERT_LE(rig.hold("right").balls()[0].position.x, 290);
    ASSERT_LE(std::abs(rig.balls()[0].velocity.x), 500 + 1e-6) << "nor pumped up by the squeeze";
  }
  EXPECT_NEAR(rig.box().right, 300, 1e-9) << "the player got as far as the wall";
}

TEST(BallAndPlatforms, ACrushedBallReturnsToItsStartAndNotThroughTheWall) {
  Level level = floor_with_balls({ball_from({480, 390})});
  level.solids.push_back({500, -5000, 20, 5400});
  level.movers.push_back({{260, 380, 96, 20}, {144, 0}, 2});
  Rig rig(level, tuned("ball.kick_below=0"));
  int returns = 0;
  for (int tick = 0; tick < 300; ++tick) {
    const Vec2 before = rig.balls()[0].position;
    const Vec2 after = rig.wait().balls()[0].position;
    ASSERT_LE(after.x, 490);
    returns += before.x > 485 && after == Vec2{480, 370} ? 1 : 0;  // On top of the mover.
  }
  EXPECT_GT(returns, 0);
}

TEST(BallAndPlatforms, ABallRestsOnAOneWayAndRidesALift) {
  Level level = floor_with_balls({ball_from({500, 380}, {0, -600}), ball_from({800, 290})});
  level.one_ways.push_back({450, 300, 100, 8});
  level.movers.push_back({{750, 300, 100, 12}, {0, -150}, 4});
  Rig rig(level, tuned("ball.kick_below=0; ball.bounce=0.3"));
  for (int tick = 0; tick < 480; ++tick) {
    const double ball_bottom = rig.wait().balls()[1].circle().bounds().bottom;
    ASSERT_NEAR(ball_bottom, level.movers[0].box_at(rig.simulation().world().time).top, 0.01)
        << tick;
  }
  EXPECT_EQ(rig.balls()[0].position, (Vec2{500, 290}));
}

TEST(BallAndPits, APitDrawsABallInAndReturnsItToItsStart) {
  Level level = room_with({ball_from({400, 495}, {100, 0})});
  level.pits = {Rect{500, 500, 300, 300}};
  Rig rig(level);
  rig.hold_until("", [&](const Player&) { return rig.balls()[0].sinking.running(); });
  EXPECT_GE(rig.balls()[0].position.y, 500);
  EXPECT_EQ(rig.wait(18).balls()[0].position, (Vec2{400, 495}));
  EXPECT_EQ(rig.balls()[0].velocity, (Vec2{100, 0}));
}

TEST(MouseJoint, HoldsABallStillAndFlingsItAtAnyTickRate) {
  for (const std::string rate : {"10", "60", "1000"}) {
    Rig rig(floor_with_balls({ball_from({500, 300}, {}, {.mass = 50})}),
            tuned("world.tick_rate=" + rate));
    rig.simulation().apply(MouseJoint{0, {600, 100}});
    EXPECT_NEAR(length(rig.hold_for("", 4).balls()[0].position - Vec2{600, 100}), 0, 0.01);
    for (int tick = 1; tick <= rig.ticks(2); ++tick) {
      rig.simulation().apply(MouseJoint{0, {600 + 400 * rig.seconds(tick), 100}});
      rig.wait();
    }
    rig.simulation().apply(ReleaseBall{});
    EXPECT_NEAR(rig.hold_for("", 0.3).balls()[0].velocity.x, 400, 5) << rate;
  }
}

TEST(MouseJoint, KeepsItsBallWhenAnEarlierOneIsRemoved) {
  Rig rig(room_with({ball_from({500, 500}), ball_from({900, 900})}));
  rig.simulation().apply(MouseJoint{1, {950, 950}});
  rig.simulation().apply(RemoveBall{0});
  EXPECT_NEAR(length(rig.wait(120).balls().at(0).position - Vec2{950, 950}), 0, 0.01);
}

}  // namespace
}  // namespace jumplab
