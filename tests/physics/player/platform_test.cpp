#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "support/rig.h"

namespace jumplab {
namespace {

constexpr double pi = std::numbers::pi;

Level with_mover(const Mover& mover, Vec2 spawn, Level level = flat_level()) {
  level.movers.push_back(mover);
  level.spawn = spawn;
  return level;
}

Box mover_box(Rig& rig) {
  return rig.simulation().level().movers[0].box_at(rig.simulation().world().time);
}

TEST(Lifts, KeepAWalkingRiderGroundedWithNoGap) {
  for (const bool one_way : {false, true}) {
    for (const std::string rate : {"30", "60", "240"}) {
      // Its top speed is travel × π / period: 120 px/s.
      Rig rig(with_mover({{0, 300.1, 4000, 12}, {0, -240 / pi}, 2, 0, one_way}, {100, 300.1}),
              tuned("world.tick_rate=" + rate));
      rig.wait(2);
      for (int tick = 0; tick < rig.ticks(6); ++tick) {
        ASSERT_TRUE(rig.hold("right").player().grounded);
        ASSERT_EQ(rig.position().y, mover_box(rig).top);
      }
      EXPECT_EQ(rig.count(Event::land), 1);
    }
  }
}

TEST(Lifts, CarryARiderSidewaysUntilAWallHoldsThem) {
  Level level = with_mover({{50, 300, 200, 12}, {200, 0}, 4}, {200, 300});
  level.solids.push_back({313, 200, 16, 100});
  Rig rig(level);
  const double offset = rig.wait().position().x - mover_box(rig).left;
  EXPECT_NEAR(rig.wait(50).position().x - mover_box(rig).left, offset, 1e-9);
  EXPECT_EQ(rig.wait(69).position(), (Vec2{300, 300}));
  EXPECT_EQ(rig.velocity(), Vec2{});
}

TEST(Lifts, GiveAJumpTheirSidewaysAndUpwardSpeedOnly) {
  const auto takeoff = [](Vec2 travel, std::string_view settings) {
    Rig rig(with_mover({{50, 200, 200, 12}, travel, 4}, {150, 200}),
            tuned(settings, tuned("jump.hold_time=1")));
    return rig.wait(59).hold("jump").velocity();
  };
  const double speed = 100 * pi / 4;
  EXPECT_NEAR(length(takeoff({100, -100}, "") - Vec2{speed, -660 - speed}), 0, 0.05);
  EXPECT_NEAR(length(takeoff({100, 100}, "") - Vec2{speed, -660}), 0, 0.05);
  EXPECT_NEAR(
      length(takeoff({100, -100}, "jump.mover_carry=0.5") - Vec2{speed / 2, -660 - speed / 2}), 0,
      0.05);
}

TEST(Movers, PushAPlayerEvenWhenThinAndFast) {
  Rig rig(with_mover({{50, 300, 1, 100}, {1000, 0}, 0.4}, {300, 400}), tuned("world.tick_rate=30"));
  EXPECT_DOUBLE_EQ(rig.wait(6).box().left, 1051);
  EXPECT_EQ(rig.count(Event::crushed), 0);
}

TEST(Crush, ComesOnceAndNeverPutsThePlayerInTheFloor) {
  for (const std::string rate : {"30", "60", "240"}) {
    Level level = with_mover({{200, 200, 100, 100}, {0, 100}, 6}, {100, 400});
    Rig rig(level, tuned("world.tick_rate=" + rate));
    rig.hold_for("right", 0.6).hold_for("", 5);
    EXPECT_EQ(rig.count(Event::crushed), 1);
    EXPECT_EQ(rig.count(Event::respawn), 1);
    for (const TraceRow& row : rig.rows()) ASSERT_EQ(row.position.y, 400);
  }
}

TEST(Crush, AlsoComesFromALiftUnderACeilingButNotFromAOneWay) {
  Level level = with_mover({{50, 350, 100, 12}, {0, -200}, 4}, {100, 350});
  level.solids.push_back({0, 200, 300, 16});
  EXPECT_EQ(Rig(level).wait(90).count(Event::crushed), 1);
  level.movers[0].one_way = true;
  EXPECT_EQ(Rig(level).wait(90).count(Event::crushed), 0);
}

TEST(Crush, IsEscapedWithinTheCornerNudge) {
  const Level level = with_mover({{110, 200, 96, 96}, {0, 104}, 2}, {100, 400});
  EXPECT_EQ(Rig(level, tuned("jump.corner_nudge=3")).wait(60).count(Event::crushed), 0);
  EXPECT_EQ(Rig(level, tuned("jump.corner_nudge=2.9")).wait(60).count(Event::crushed), 1);
}

TEST(Crush, SparesAPlayerWhoFitsExactly) {
  EXPECT_EQ(Rig(with_mover({{50, 200, 100, 100}, {0, 66}, 2}, {100, 400}))
                .wait(240)
                .count(Event::crushed),
            0);
}

Level with_one_way(double height) {
  Level level = flat_level();
  level.one_ways.push_back({0, 400 - height, 300, 8});
  return level;
}

TEST(OneWay, LetsFeetThatPeakUnderItsTopFallBack) {
  EXPECT_EQ(Rig(with_one_way(114.6 + 2)).wait().hold("jump", 90).position().y, 400);
  EXPECT_EQ(Rig(with_one_way(112)).wait().hold("jump", 90).position().y, 288);
}

TEST(OneWay, ThatRisesToMeetAPlayerAtTheApexIsLandedOn) {
  for (int start = 0; start < 20; ++start) {
    Level level = flat_level();
    level.movers.push_back({{50, 340.0 + start, 100, 8}, {0, -200}, 2, 0, true});
    Rig rig(level);
    rig.wait().hold_until("jump", Event::land);
    EXPECT_NEAR(rig.position().y, 400 - 114.6, 12) << start;
    for (int tick = 0; tick < 120; ++tick) {
      rig.wait();
      ASSERT_EQ(rig.position().y, mover_box(rig).top);
    }
  }
}

TEST(OneWay, IsNoWallFromTheSide) {
  Level level = flat_level();
  level.one_ways.push_back({150, 300, 50, 100});
  EXPECT_GT(Rig(level).hold("right", 60).position().x, 300);
}

TEST(OneWay, IsDroppedThroughWithDownAndJumpOneAtATime) {
  Level level = with_one_way(100);
  level.one_ways.push_back({0, 320, 300, 8});
  level.spawn.y = 300;
  Rig rig(level, preset("all-moves"));
  EXPECT_TRUE(rig.wait().hold("down jump").just(Event::drop));
  EXPECT_EQ(rig.hold("down jump", 60).position().y, 320);
  EXPECT_EQ(rig.count(Event::jump) + rig.count(Event::air_jump), 0);
}

TEST(OneWay, IsDroppedThroughOnASeamToo) {
  Level level = flat_level();
  level.one_ways = {{36, 300, 64, 8}, {100, 300, 64, 8}};
  level.spawn.y = 300;
  EXPECT_EQ(Rig(level).wait().hold("down jump", 60).position().y, 400);
}

TEST(OneWay, CannotBeDroppedThroughWithAFootOnFirmGround) {
  Level level = with_one_way(100);
  level.solids.push_back({110, 300, 50, 8});
  level.spawn.y = 300;
  EXPECT_TRUE(Rig(level).wait().hold("down jump").just(Event::jump));
}

TEST(OneWay, ThatIsSinkingCanBeDroppedThroughToo) {
  Rig rig(with_mover({{50, 100, 100, 8}, {0, 250}, 2, 0, true}, {100, 100}));
  rig.wait(20).hold("down jump").hold_until("", Event::land);
  EXPECT_EQ(rig.position().y, 400);
}

TEST(OneWay, IsNotDroppedThroughOnTheTickThatFirmGroundTakesOver) {
  Level lifted = with_mover({{50, 340, 100, 8}, {0, -100}, 2}, {100, 300});
  lifted.one_ways.push_back({50, 300, 100, 8});
  for (const Level& level :
       {with_mover({{50, 350, 100, 8}, {0, 100}, 2, 0, true}, {100, 350}), lifted}) {
    Events seen;
    for (int delay = 1; delay < 60; ++delay) {
      Rig rig(level);
      rig.wait(delay).hold("down jump");
      EXPECT_LE(rig.position().y, level.one_ways.empty() ? 400 : mover_box(rig).top) << delay;
      seen.add(rig.rows().back().events);
    }
    EXPECT_TRUE(seen.has(Event::drop) && seen.has(Event::jump));
  }
}

Level lake() {
  Level level = open_room({500, 500});
  level.pits = {Rect{300, 300, 1000, 400}};
  return level;
}

TEST(Raft, CarriesAPlayerWhoseCentreIsOnItSafelyOverAPit) {
  Rig rig(with_mover({{499, 468, 64, 64}, {400, 40}, 4, 0, true}, {500, 500}, lake()));
  EXPECT_NEAR(length(rig.wait(120).position() - Vec2{900, 540}), 0, 1e-9);
  for (const TraceRow& row : rig.rows()) ASSERT_EQ(row.pit, PitStage::none);
  EXPECT_EQ(rig.hold("up", 60).count(Event::fell), 1);
}

TEST(Raft, KeepsARiderWhoHopsInPlaceOrPassesABridge) {
  Level level = with_mover({{468, 468, 64, 64}, {400, 0}, 4, 0, true}, {500, 500}, lake());
  level.one_ways.push_back({800, 300, 40, 400});
  EXPECT_NEAR(Rig(level).wait(50).hold("jump", 70).position().x, 900, 3);
}

TEST(Bridge, IsWhatAOneWayIsInTopView) {
  Level level = lake();
  level.one_ways.push_back({300, 490, 1000, 20});
  Rig rig(level);
  EXPECT_GT(rig.hold("right", 240).position().x, 1320);
}

TEST(MovingWall, PushesAndCrushesInTopView) {
  Level level = with_mover({{400, 450, 50, 100}, {300, 0}, 4}, {500, 500}, open_room({}));
  EXPECT_DOUBLE_EQ(Rig(level).wait(120).box().left, 750);
  level.solids.push_back({700, 0, 32, 2000});
  EXPECT_EQ(Rig(level).wait(100).count(Event::crushed), 1);
}

Rig beside_a_wall_that_recedes(double distance) {
  return Rig({.size = {9000, 3000},
              .spawn = {387, 600},
              .movers = {{{400, 100, 64, 2500}, {distance, 0}}}},
             tuned("wall.slide=true"));
}

TEST(AWallThatMovesAway, IsSlidDownWithoutABreak) {
  for (const double distance : {0.01, 60.0, 200.0}) {
    Rig rig = beside_a_wall_that_recedes(distance);
    EXPECT_EQ(rig.hold("right", 110).count(Event::wall_slide), 1) << distance;
    EXPECT_EQ(rig.velocity().y, rig.simulation().tuning().wall.slide_speed) << distance;
  }
}

TEST(AWallThatMovesAway, FasterThanARunLeavesThePlayerBehind) {
  Rig rig = beside_a_wall_that_recedes(4000);
  EXPECT_FALSE(rig.hold("right", 60).player().doing.has(Event::wall_slide));
  EXPECT_LT(rig.position().x, 387 + 250);
}

}  // namespace
}  // namespace jumplab
