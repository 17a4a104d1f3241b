#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

bool is_falling(const Player& player) {
  return player.velocity.y > 0;
}

// Each move is tried at its edges, at three tick rates and under both integrators.
class Moves : public testing::TestWithParam<std::tuple<int, Integrator>> {
 protected:
  static Rig with(std::string_view settings, Level level = flat_level()) {
    Tuning tuning = tuned(settings);
    std::tie(tuning.world.tick_rate, tuning.world.integrator) = GetParam();
    Rig rig(std::move(level), tuning);
    return rig.wait();
  }

  static Rig in_the_air(std::string_view settings) {
    Level level = flat_level();
    level.spawn = {1000, -3000};
    return with(settings, level);
  }

  // High up, with a wall `gap` to the right.
  static Rig beside_wall(std::string_view settings, double gap) {
    Level level = flat_level();
    level.spawn = {1000, -3000};
    level.solids.push_back({1013 + gap, -9000, 32, 9400});
    return with(settings, level);
  }

  // The head overlaps a ceiling to its right by `overlap`.
  static Rig under_corner(std::string_view settings, double overlap, std::vector<Rect> more = {}) {
    Level level = flat_level();
    level.solids.push_back({113 - overlap, 300, 100, 16});
    level.solids.insert(level.solids.end(), more.begin(), more.end());
    return with(settings, level);
  }

  static double dt() { return 1.0 / std::get<0>(GetParam()); }
  static double change_in_vy(Rig& rig, std::string_view buttons) {
    const double before = rig.velocity().y;
    return rig.hold(buttons).velocity().y - before;
  }
};

INSTANTIATE_TEST_SUITE_P(AtEachRate, Moves,
                         testing::Combine(testing::Values(30, 60, 240),
                                          testing::Values(Integrator::exact, Integrator::euler)));

TEST_P(Moves, ReleaseCapActsOnTheLastTickAboveItAndNotOnTheNext) {
  Rig rig = with("jump.release_cap=300; jump.release_gravity_scale=1");
  const double margin = std::get<1>(GetParam()) == Integrator::euler ? 1900 * dt() : 0;
  Rig last = rig;
  while (rig.hold("jump").velocity().y + margin < -300) last = rig;
  EXPECT_TRUE(last.wait().just(Event::release_cap));
  EXPECT_GE(last.velocity().y, -300);
  EXPECT_EQ(rig.wait(5).count(Event::release_cap), 0);
}

TEST_P(Moves, HoldKeepsTakeOffSpeedThroughItsLastTick) {
  Rig rig = with("jump.hold_time=0.2");
  EXPECT_EQ(rig.hold_for("jump", 0.2).velocity().y, -660);
  EXPECT_NEAR(rig.position().y, 400 - 660 * 0.2, 1e-9);
  EXPECT_NEAR(change_in_vy(rig, "jump"), 1900 * dt(), 1e-9);
  EXPECT_EQ(rig.count(Event::hold), 1);
}

TEST_P(Moves, HoldEndsForGoodOnReleaseOrAHeadBump) {
  Rig released = with("jump.hold_time=1");
  EXPECT_GT(change_in_vy(released.hold("jump", 2).wait(), "jump"), 0);

  Rig bumped = under_corner("jump.hold_time=1", 26);
  bumped.hold_until("jump", [](const Player& player) { return player.velocity.y == 0; });
  EXPECT_GT(bumped.hold("jump").velocity().y, 0);
}

TEST_P(Moves, ApexHangActsOnExactlyTheTicksThatBeginUnderItsSpeed) {
  Rig rig = with("jump.apex_speed=150; jump.apex_gravity_scale=0.5");
  for (rig.hold("jump"); rig.velocity().y < 300;) {
    const double scale = std::abs(rig.velocity().y) < 150 ? 0.5 : 1;
    ASSERT_NEAR(change_in_vy(rig, "jump"), 1900 * scale * dt(), 1e-9);
  }
  EXPECT_EQ(rig.count(Event::apex_hang), 1);
  EXPECT_EQ(with("jump.apex_speed=150; jump.apex_gravity_scale=0.5")
                .hold_for("tap", 1)
                .count(Event::apex_hang),
            0);
}

TEST_P(Moves, FallGravityStartsOnTheFirstTickThatBeginsFalling) {
  Rig rig = with("jump.fall_gravity_scale=2");
  rig.hold("jump");
  while (rig.velocity().y <= 0) ASSERT_NEAR(change_in_vy(rig, "jump"), 1900 * dt(), 1e-9);
  EXPECT_NEAR(change_in_vy(rig, "jump"), 3800 * dt(), 1e-9);
  EXPECT_TRUE(rig.just(Event::fall_gravity));
}

TEST_P(Moves, RunBonusGrowsFromNothingAtRestToAllAtTopSpeed) {
  const auto takeoff = [](std::string_view steer) {
    return with("jump.run_bonus=100; jump.hold_time=1")
        .hold_for(steer, 0.5)
        .hold(std::string(steer) + " jump");
  };
  EXPECT_EQ(takeoff("").velocity().y, -660);
  EXPECT_FALSE(takeoff("").just(Event::run_bonus));
  EXPECT_EQ(takeoff("x=0.5").velocity().y, -710);
  EXPECT_EQ(takeoff("right").velocity().y, -760);
  EXPECT_TRUE(takeoff("right").just(Event::run_bonus));
}

TEST_P(Moves, BoostNeedsADirectionHeldOnTheTakeOffTick) {
  Rig running = with("jump.boost=80");
  running.hold_for("right", 0.5);
  EXPECT_EQ(Rig(running).hold("right jump").velocity().x, 330);
  EXPECT_EQ(Rig(running).hold("jump").hold("right jump").count(Event::boost), 0);
}

TEST_P(Moves, OverspeedDragsUntilTopSpeedAndNotATickLonger) {
  Rig rig = with("jump.boost=120; run.overspeed_decel=600");
  rig.hold_for("right", 0.5).hold("right jump").hold("right jump", rig.ticks(0.2) - 1);
  EXPECT_NEAR(rig.velocity().x, 250 + 600 * dt(), 1e-9);
  EXPECT_NEAR(rig.hold("right jump").velocity().x, 250, 1e-9);
  EXPECT_EQ(rig.hold("right jump").velocity().x, 250);
  EXPECT_EQ(rig.count(Event::overspeed), 1);
}

TEST_P(Moves, AirJumpsRunOutAndComeBackOnLanding) {
  Rig rig = with("jump.air_jumps=2; jump.buffer=0");
  for (int press = 0; press < 4; ++press) rig.hold("tap", 2);
  EXPECT_EQ(rig.count(Event::jump), 1);
  EXPECT_EQ(rig.count(Event::air_jump), 2);
  rig.hold_until("", Event::land);
  EXPECT_TRUE(rig.hold("tap").just(Event::jump));
  EXPECT_TRUE(rig.hold("tap").just(Event::air_jump));
}

TEST_P(Moves, ALatePressIsFreeOnTheLastCoyoteTickAndAnAirJumpOnTheNext) {
  Rig rig = with("jump.air_jumps=1",
                 {.size = {2000, 9000}, .spawn = {100, 400}, .solids = {{0, 400, 200, 16}}});
  rig.hold_until("right", airborne);
  Rig in_time = Rig(rig.wait(rig.ticks(0.1) - 1));
  EXPECT_TRUE(in_time.hold("tap").just(Event::jump));
  EXPECT_TRUE(in_time.hold("tap").just(Event::air_jump));
  EXPECT_TRUE(rig.wait().hold("tap").just(Event::air_jump));
  EXPECT_FALSE(rig.just(Event::jump));
}

TEST_P(Moves, CornerNudgeForgivesItsLengthAndNoMore) {
  Rig clipped = under_corner("jump.corner_nudge=6", 6);
  EXPECT_NEAR(clipped.hold_for("jump", 0.6).greatest_height(),
              with("").hold_for("jump", 0.6).greatest_height(), 1e-9);
  EXPECT_EQ(clipped.position().x, 94);
  EXPECT_EQ(clipped.count(Event::corner_nudge), 1);
  EXPECT_EQ(under_corner("jump.corner_nudge=6", 6.01).hold_for("jump", 0.6).greatest_height(), 50);
}

TEST_P(Moves, CornerNudgeFindsNoCornerInASeamOrBehindAWall) {
  EXPECT_EQ(under_corner("jump.corner_nudge=6", 3, {{10, 300, 100, 16}})
                .hold_for("jump", 0.6)
                .count(Event::corner_nudge),
            0);
  EXPECT_EQ(under_corner("jump.corner_nudge=6", 3, {{70, 200, 16, 200}})
                .hold_for("jump", 0.6)
                .count(Event::corner_nudge),
            0);
}

TEST_P(Moves, WallSlideLastsExactlyAsLongAsThePush) {
  Rig rig = beside_wall("wall.slide=on", 0);
  const double start = rig.hold_for("", 0.5).position().y;
  EXPECT_EQ(rig.hold_for("right", 0.5).velocity().y, 120);
  EXPECT_NEAR(rig.position().y - start, 60, 1e-9);
  EXPECT_EQ(rig.count(Event::wall_slide), 1);
  EXPECT_NEAR(change_in_vy(rig, ""), 1900 * dt(), 1e-9);
}

TEST_P(Moves, WallSlideAtSpeedZeroClings) {
  Rig rig = beside_wall("wall.slide=on; wall.slide_speed=0", 0);
  const Vec2 start = rig.position();
  EXPECT_EQ(rig.hold_for("right", 1).position(), start);
  EXPECT_FALSE(rig.player().grounded);
}

TEST_P(Moves, WallJumpWorksAtItsReachAndNotBeyond) {
  Rig rig = beside_wall("wall.jump=on; jump.hold_time=1", 3);
  EXPECT_TRUE(rig.hold("jump").just(Event::wall_jump));
  EXPECT_EQ(rig.velocity(), (Vec2{-300, -600}));
  EXPECT_EQ(beside_wall("wall.jump=on", 3.01).hold("jump", 5).count(Event::wall_jump), 0);
}

TEST_P(Moves, WallJumpLocksSteeringThroughItsLastTick) {
  Rig rig = beside_wall("wall.jump=on; wall.lock_time=0.2", 0);
  EXPECT_EQ(rig.hold_for("right jump", 0.2).velocity().x, -300);
  EXPECT_NEAR(rig.position().x, 1000 - 60, 1e-9);
  EXPECT_NEAR(rig.hold("right jump").velocity().x, -300 + 1300 * dt(), 1e-9);
}

TEST_P(Moves, APressIsAGroundJumpBeforeAWallJumpBeforeAnAirJump) {
  Level level = flat_level();
  level.solids.push_back({113, 0, 32, 400});
  Rig rig = with("wall.jump=on; jump.air_jumps=1", level);
  EXPECT_TRUE(rig.hold("tap", 2).rows().at(1).events.has(Event::jump));
  EXPECT_TRUE(rig.hold("tap").just(Event::wall_jump));
  EXPECT_TRUE(rig.hold_for("", 0.1).hold("tap").just(Event::air_jump));
}

TEST_P(Moves, DashGoesInEightDirectionsThroughItsLastTick) {
  for (const char* aim :
       {"left", "right", "up", "down", "left up", "right up", "left down", "right down"}) {
    Rig rig = in_the_air("dash.enabled=on; dash.time=0.2");
    const Vec2 start = rig.position();
    const Vec2 direction = normalized(input_of(aim).move);
    rig.hold(std::string(aim) + " dash").wait(rig.ticks(0.2) - 1);
    EXPECT_EQ(rig.velocity(), direction * 700) << aim;
    EXPECT_NEAR(length(rig.position() - start - direction * 140), 0, 1e-9) << aim;
    EXPECT_NEAR(length(rig.hold(aim).velocity() - direction * 250), 0, 5200 * dt()) << aim;
  }
}

TEST_P(Moves, DashIsOncePerStayInTheAir) {
  Rig rig = in_the_air("dash.enabled=on");
  EXPECT_EQ(rig.hold_for("tap=dash", 0.5).hold_for("tap=dash", 0.5).count(Event::dash), 1);
  rig.hold_until("", Event::land);
  EXPECT_TRUE(rig.hold("tap=dash").just(Event::dash));
}

TEST_P(Moves, DashWaitsOutItsCooldownToTheTick) {
  Rig rig = with("dash.enabled=on; dash.cooldown=0.4");
  rig.hold("tap=dash", rig.ticks(0.4) - 1);
  EXPECT_FALSE(rig.hold("tap=dash").just(Event::dash));
  EXPECT_TRUE(rig.hold("tap=dash").just(Event::dash));
  for (const TraceRow& row : rig.rows()) {
    ASSERT_TRUE(row.grounded) << "a dash along a floor stays grounded";
  }
}

TEST_P(Moves, AnUpwardDashGivesNoCoyoteTime) {
  EXPECT_EQ(with("dash.enabled=on").hold("up dash").hold_for("jump", 0.3).count(Event::jump), 0);
}

TEST_P(Moves, AJumpOutOfAFloorDashKeepsItsSpeed) {
  Rig rig = with("dash.enabled=on");
  EXPECT_TRUE(rig.hold("right dash").hold("right jump").just(Event::jump));
  EXPECT_EQ(rig.velocity().x, 700);
  rig.hold_until("right jump", is_falling);
  EXPECT_GT(rig.greatest_height(), 114);
}

TEST_P(Moves, ASinkholeStopsADash) {
  Level level = flat_level();
  level.pits = {Rect{130, 400, 96, 32}};
  Rig rig = with("dash.enabled=on", level);
  rig.hold_until("right dash",
                 [](const Player& player) { return player.pit.stage == PitStage::slip; });
  EXPECT_LE(rig.velocity().x, 90);
  EXPECT_EQ(rig.hold_for("", 0.25).hold("left dash").count(Event::dash), 1);
}

}  // namespace
}  // namespace jumplab
