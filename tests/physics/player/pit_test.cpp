#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

constexpr double lip = 600;  // The left edge of most pits here.
constexpr double half_box = 12;

bool in_contact(const Player& player) {
  return player.pit.stage != PitStage::none;
}

// Each scenario must hold at each tick rate, under each walk model, and for several seeds.
class Pits : public testing::TestWithParam<std::tuple<int, WalkModel, int>> {
 protected:
  static Rig among(std::vector<PitShape> pits, Vec2 spawn, std::string_view settings = "",
                   std::vector<Rect> solids = {}) {
    const auto [rate, model, seed] = GetParam();
    Tuning tuning = tuned(settings);
    tuning.world.tick_rate = rate;
    tuning.walk.model = model;
    Level level = open_room(spawn);
    level.pits = std::move(pits);
    level.solids = std::move(solids);
    return Rig(level, tuning, Seed{static_cast<std::uint64_t>(seed)});
  }

  static Rig before_pit(double width) { return among({Rect{lip, 0, width, 2000}}, {400, 500}); }
  static Rig standing_in(double depth) {
    return among({Rect{lip, 0, 400, 2000}}, {lip - half_box + depth, 500});
  }
  static Rig on_ledge(double width, std::string_view settings = "") {
    return among({Rect{lip, 300 - width / 2, 1000, 200}, Rect{lip, 500 + width / 2, 1000, 200}},
                 {400, 500}, settings);
  }

  static bool falls(Rig& rig, std::string_view buttons) {
    return rig.hold_for(buttons, 3).count(Event::fell) > 0;
  }
  static double seconds_to_fall(Rig& rig, std::string_view buttons) {
    return rig.seconds(rig.hold_until(buttons, Event::fell));
  }

  // How many take-off ticks around the lip get a running player across.
  static int hops_that_clear(double width) {
    Rig approach = before_pit(width);
    approach.hold_until("right",
                        [](const Player& player) { return player.position.x > lip - 100; });
    int cleared = 0;
    for (int tick = 0; tick < approach.ticks(0.6); ++tick) {
      Rig rig = approach;
      cleared += falls(rig.hold("right", tick), "right jump") ? 0 : 1;
    }
    return cleared;
  }
};

INSTANTIATE_TEST_SUITE_P(TopView, Pits,
                         testing::Combine(testing::Values(60, 144, 240),
                                          testing::Values(WalkModel::smooth, WalkModel::constant),
                                          testing::Values(1, 2)));

TEST_P(Pits, StandingOneToTwelvePixelsInFallsWithinNineTenthsOfASecond) {
  for (int depth = 1; depth <= 12; ++depth) {
    Rig rig = standing_in(depth);
    EXPECT_LE(seconds_to_fall(rig, ""), 0.9) << depth;
  }
}

TEST_P(Pits, WalkingOutFromRestWorksEarlyButNotLate) {
  EXPECT_FALSE(falls(standing_in(1).hold_for("", 0.35), "left"));
  EXPECT_TRUE(falls(standing_in(1).hold_for("", 0.7), "left"));
}

TEST_P(Pits, TurningBackAfterRunningInWorksEarlyButNotLate) {
  Rig rig = before_pit(400);
  rig.hold_until("right", in_contact);
  EXPECT_FALSE(falls(Rig(rig).hold_for("right", 0.25), "left"));
  EXPECT_TRUE(falls(Rig(rig).hold_for("right", 0.6), "left"));
}

TEST_P(Pits, WalkingOnTeetersAndThenFalls) {
  for (const double width : {400, 32}) {
    Rig rig = before_pit(width);
    rig.hold_until("right", in_contact);
    const double on_the_lip = Rig(rig).hold_for("right", 0.15).position().x;
    EXPECT_NEAR(Rig(rig).hold_for("right", 0.3).position().x, on_the_lip, 0.5);
    EXPECT_NEAR(seconds_to_fall(rig, "right"), 0.4, 0.06) << width;
  }
}

TEST_P(Pits, WalkingOverTheMiddleOfASmallRoundPitFalls) {
  Rig rig = among({Circle{{lip, 500}, 16}}, {400, 500});
  EXPECT_TRUE(falls(rig, "right"));
}

TEST_P(Pits, GrazingAtFullSpeedIsSurvived) {
  Rig rig = among({Rect{lip, 500 + half_box - 1, 64, 64}}, {400, 500});
  rig.hold_until("right", in_contact);
  EXPECT_FALSE(falls(rig, "right"));
}

TEST_P(Pits, SlidingAlongAWallThatIsFlushWithAPitIsSafe) {
  Rig rig = among({Rect{lip, 0, 200, 2000}}, {560, 100}, "", {{lip, 0, 8, 2000}});
  for (const TraceRow& row : rig.hold_for("right down", 3).rows()) {
    ASSERT_EQ(row.pit, PitStage::none);
  }
  EXPECT_DOUBLE_EQ(rig.box().right, lip);
}

TEST_P(Pits, ALedgeExactlyAsWideAsTheBoxIsSafe) {
  Rig rig = on_ledge(2 * half_box);
  for (const TraceRow& row : rig.hold_for("right", 3).rows()) ASSERT_EQ(row.pit, PitStage::none);
  EXPECT_GT(rig.position().x, lip + 100);
}

TEST_P(Pits, AHopClearsOneTileButNeverThree) {
  EXPECT_GE(hops_that_clear(32), before_pit(32).ticks(0.1));
  EXPECT_EQ(hops_that_clear(96), 0);
}

TEST_P(Pits, ChainedHopsDoNotCrossAWidePit) {
  for (int head_start = 0; head_start < 20; ++head_start) {
    Rig rig = before_pit(320);
    rig.hold_for("right", head_start * 0.015);
    while (rig.count(Event::fell) == 0) ASSERT_LT(rig.hold("right tap", 2).position().x, lip + 320);
  }
}

TEST_P(Pits, ANarrowLedgeIsLostWithinElevenTenthsOfASecond) {
  Rig rig = on_ledge(16);
  rig.hold_until("right", in_contact);
  EXPECT_LE(seconds_to_fall(rig, "right"), 1.1);
}

TEST_P(Pits, WithoutVarianceANarrowLedgeNeverPullsOffItsMiddle) {
  Rig rig = on_ledge(16, "pit.variance=0");
  rig.hold_until("right", in_contact);
  for (const TraceRow& row : rig.hold_for("right", 3).rows()) ASSERT_EQ(row.position.y, 500);
}

TEST_P(Pits, StandingWhereTwoPitsTouchAtACornerFalls) {
  Rig rig = among({Rect{436, 436, 64, 64}, Rect{500, 500, 64, 64}}, {500, 500});
  EXPECT_TRUE(falls(rig, ""));
}

Rig one_pixel_in(std::string_view settings = "") {
  Level level = open_room({lip - half_box + 1, 500});
  level.pits = {Rect{lip, 0, 400, 2000}};
  return Rig(level, tuned(settings));
}

TEST(PitStages, FollowTheCurve) {
  Rig rig = one_pixel_in("pit.struggle_speed=0");
  EXPECT_EQ(rig.wait(6).player().pit.stage, PitStage::grace);
  EXPECT_EQ(rig.wait(1).player().pit.stage, PitStage::slip);
  EXPECT_EQ(rig.wait(47).player().pit.stage, PitStage::slip);
  EXPECT_EQ(rig.wait(1).player().pit.stage, PitStage::doomed);
  EXPECT_EQ(rig.hold_until("left", Event::fell), 24) << "the timeout, with no way to walk out";
  EXPECT_LE(rig.hold_until("", Event::respawn), 60);
}

TEST(PitStages, AllowAHopInGraceButNotInSlip) {
  EXPECT_TRUE(one_pixel_in().wait(5).hold("jump").just(Event::hop));
  EXPECT_FALSE(one_pixel_in().wait(6).hold("jump").just(Event::hop));
}

TEST(PitMemory, PausesOutOfContactAndResetsAfterTheForgetTime) {
  Rig rig = one_pixel_in("walk.model=constant; pit.variance=0");
  rig.wait(3).hold("left");
  EXPECT_EQ(rig.wait(17).player().pit.in_contact.ticks(), 3);
  EXPECT_FALSE(rig.wait(1).player().pit.in_contact.running());
}

TEST(PitPull, IsStoppedByWallsAndNeverStored) {
  Level level = open_room({lip - 4, 500});
  level.pits = {Rect{lip, 0, 400, 2000}};
  level.solids = {{lip + 10, 0, 8, 2000}};
  Rig rig(level);
  EXPECT_DOUBLE_EQ(rig.wait(40).box().right, lip + 10);
  for (const TraceRow& row : rig.rows()) ASSERT_EQ(row.velocity, Vec2{});
}

TEST(PitShapes, AConcavePolygonIsSafeInItsNotch) {
  Level level = open_room({500, 500});
  level.pits = {Polygon{{{400, 400},
                         {480, 400},
                         {480, 540},
                         {520, 540},
                         {520, 400},
                         {600, 400},
                         {600, 600},
                         {400, 600}}}};
  EXPECT_EQ(Rig(level).hold("up", 60).count(Event::fell), 0);
  EXPECT_EQ(Rig(level).hold("down", 60).count(Event::fell), 1);
}

Level floor_with(const PitShape& sinkhole) {
  Level level = flat_level();
  level.pits = {sinkhole};
  return level;
}

TEST(Sinkhole, OfEachShapeSwallowsAPlayerWhoWalksOn) {
  for (const PitShape& shape :
       std::vector<PitShape>{Rect{300, 400, 96, 40}, Circle{{348, 400}, 48},
                             Polygon{{{300, 400}, {396, 400}, {348, 450}}}}) {
    Rig rig(floor_with(shape));
    rig.hold_until("right", in_contact);
    EXPECT_NEAR(rig.seconds(rig.hold_until("right", Event::fell)), 0.45, 0.06);
    EXPECT_EQ(rig.position().y, 400);
  }
}

TEST(Sinkhole, CanBeEscapedOrJumpedButNotJumpedOutOf) {
  Rig rig(floor_with(Rect{300, 400, 96, 40}));
  rig.hold_until("right", in_contact);
  EXPECT_EQ(Rig(rig).hold("right", 15).hold("left", 120).count(Event::fell), 0);
  EXPECT_EQ(Rig(rig).hold("right jump", 120).count(Event::fell), 0);
  EXPECT_EQ(Rig(rig).hold("right", 8).hold("right jump", 30).count(Event::jump), 0);
}

TEST(Sinkhole, GivesNoHelpToALandingInItsMiddle) {
  Level level = floor_with(Rect{300, 400, 96, 40});
  level.spawn = {348, 300};
  Rig rig(level);
  rig.hold_until("", Event::land);
  EXPECT_TRUE(rig.wait().just(Event::fell));
}

}  // namespace
}  // namespace jumplab
