#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

Tuning at_rate(int rate, std::string_view settings = "") {
  Tuning tuning = tuned(settings);
  tuning.world.tick_rate = rate;
  return tuning;
}

double full_jump(const Tuning& tuning) {
  return Rig(flat_level(), tuning).wait().hold_for("jump", 2).greatest_height();
}

Rig just_off_a_ledge(const Tuning& tuning) {
  Rig rig({.size = {2000, 9000}, .spawn = {100, 400}, .solids = {{0, 400, 200, 16}}}, tuning);
  rig.wait().hold_until("right", airborne);
  return rig;
}

int late_presses_accepted(const Tuning& tuning) {
  const Rig start = just_off_a_ledge(tuning);
  int accepted = 0;
  for (int delay = 0; delay < start.ticks(0.5); ++delay) {
    accepted += Rig(start).wait(delay).hold("jump", 20).count(Event::jump);
  }
  return accepted;
}

TEST(Jump, IsEquallyHighAtAnyTickRate) {
  for (const int rate : {30, 60, 120, 144, 240}) {
    EXPECT_NEAR(full_jump(at_rate(rate)), 114.6, 0.25) << rate;
  }
}

TEST(Jump, GoesHigherAtLowTickRatesUnderEuler) {
  for (const auto& [rate, height] :
       {std::pair{30, 125.9}, {60, 120.2}, {120, 117.4}, {240, 116.0}}) {
    EXPECT_NEAR(full_jump(at_rate(rate, "world.integrator=euler")), height, 0.05) << rate;
  }
}

TEST(Jump, IsShorterWhenTapped) {
  EXPECT_NEAR(Rig(flat_level(), preset("original")).wait().hold("tap", 60).greatest_height(), 49.6,
              0.05);
  EXPECT_NEAR(Rig(flat_level()).wait().hold("tap", 60).greatest_height(), 114.6 / 2.6, 0.25);
}

TEST(Jump, DoesNotRepeatWhileTheButtonStaysHeld) {
  EXPECT_EQ(Rig(flat_level()).wait().hold("jump", 200).count(Event::jump), 1);
}

TEST(Jump, StillWorksWithNoCoyoteTimeAndNoBuffer) {
  EXPECT_NEAR(full_jump(tuned("jump.coyote=0; jump.buffer=0")), 114.6, 0.25);
}

TEST(Jump, EndsFlushWithACeiling) {
  Level level = flat_level();
  level.solids.push_back({0, 300, 400, 16});
  EXPECT_DOUBLE_EQ(Rig(level).wait().hold("jump", 60).greatest_height(), 400 - 316 - 34);
}

TEST(ReleaseCut, ActsOncePerJump) {
  Rig rig(flat_level(),
          tuned("jump.release_cut=0.5; jump.release_gravity_scale=1; jump.gravity=600"));
  EXPECT_DOUBLE_EQ(rig.wait().hold("jump", 2).velocity().y, -640);
  EXPECT_DOUBLE_EQ(rig.wait().velocity().y, -310);
  EXPECT_DOUBLE_EQ(rig.hold("jump").wait().velocity().y, -290);
}

TEST(Falling, NeverPassesTheTopFallSpeed) {
  EXPECT_DOUBLE_EQ(just_off_a_ledge({}).wait(120).velocity().y, 900);
}

TEST(Falling, OutOfTheBottomRespawnsWithinASecond) {
  Rig rig({.size = {2000, 500}, .spawn = {100, 400}, .solids = {{0, 400, 200, 16}}});
  rig.hold_until("right", Event::fell);
  EXPECT_GT(rig.box().top, 500);
  EXPECT_LE(rig.hold_until("", Event::respawn), 60);
  EXPECT_EQ(rig.position(), (Vec2{100, 400}));
  EXPECT_EQ(rig.count(Event::fell), 1);
}

TEST(Coyote, AcceptsAJumpOnTheSixthTickOffALedgeButNotTheSeventh) {
  EXPECT_TRUE(just_off_a_ledge({}).wait(5).hold("jump").just(Event::jump));
  EXPECT_FALSE(just_off_a_ledge({}).wait(6).hold("jump").just(Event::jump));
}

TEST(Coyote, AcceptsExactlyItsTimeInTicks) {
  EXPECT_EQ(late_presses_accepted(tuned("jump.coyote=0")), 0);
  EXPECT_EQ(late_presses_accepted(at_rate(30)), 3);
  EXPECT_EQ(late_presses_accepted(at_rate(60)), 6);
  EXPECT_EQ(late_presses_accepted(at_rate(240)), 24);
  EXPECT_EQ(late_presses_accepted(tuned("jump.coyote=0.025")), 2) << "a half rounds up";
}

TEST(Coyote, IsSpentByAJump) {
  EXPECT_EQ(Rig(flat_level()).wait().hold("tap").hold("tap", 5).count(Event::jump), 1);
  EXPECT_EQ(just_off_a_ledge({}).hold("tap").hold("tap", 5).count(Event::jump), 1);
}

TEST(Coyote, KeepsItsTimeAcrossAChangeOfTickRate) {
  Rig rig = just_off_a_ledge({});
  rig.wait(3).simulation().retune(at_rate(240));
  EXPECT_TRUE(Rig(rig).wait(11).hold("jump").just(Event::jump));
  EXPECT_FALSE(Rig(rig).wait(12).hold("jump").just(Event::jump));
}

TEST(Coyote, IsWhatGetsAPlayerOverTheGapInTheLab) {
  const auto takeoffs_that_land = [](std::string_view settings) {
    Level lab = built_in_level("lab");
    lab.spawn = {420, 320};
    int count = 0;
    for (int run_up = 20; run_up < 50; ++run_up) {
      Rig rig(lab, tuned(settings));
      rig.wait().hold("left", run_up).hold("left jump", 70);
      count += rig.position().y == 320 && rig.position().x < 130 ? 1 : 0;
    }
    return count;
  };
  EXPECT_GE(takeoffs_that_land(""), 3);
  EXPECT_EQ(takeoffs_that_land("jump.coyote=0"), 0);
}

TEST(Buffer, KeepsAPressForSevenTicksItsOwnIncluded) {
  Level level = flat_level();
  level.spawn.y = 200;
  const int landing = Rig(level).hold_until("", grounded);
  EXPECT_TRUE(Rig(level).wait(landing - 6).hold("tap", 7).just(Event::jump));
  EXPECT_EQ(Rig(level).wait(landing - 7).hold("tap", 30).count(Event::jump), 0);
}

TEST(Run, UsesTheRateThatFitsTheInput) {
  Rig rig(flat_level(), tuned("run.accel=600; run.decel=120; run.turn=1200; run.air_accel=60; "
                              "run.air_decel=180; run.air_turn=240"));
  EXPECT_DOUBLE_EQ(rig.wait().hold("right", 10).velocity().x, 100);
  EXPECT_DOUBLE_EQ(rig.wait().velocity().x, 98);
  EXPECT_DOUBLE_EQ(rig.hold("left jump").velocity().x, 78);
  EXPECT_DOUBLE_EQ(rig.hold("right jump").velocity().x, 79);
  EXPECT_DOUBLE_EQ(rig.hold("jump").velocity().x, 76);
  EXPECT_DOUBLE_EQ(rig.hold("left jump").velocity().x, 72);
}

TEST(Run, FollowsAStickInProportion) {
  EXPECT_DOUBLE_EQ(Rig(flat_level()).hold("x=0.5", 60).velocity().x, 125);
}

TEST(Tiles, ScaleEveryLengthWithTheLevel) {
  Level level = flat_level();
  level.tile = 16;
  Rig rig(level);
  EXPECT_NEAR(rig.wait().hold("right jump", 60).greatest_height(), 114.6 / 2, 0.1);
  EXPECT_DOUBLE_EQ(rig.velocity().x, 125);
  EXPECT_EQ(rig.simulation().stage().upright_body.size(), (Vec2{13, 17}));
}

}  // namespace
}  // namespace jumplab
