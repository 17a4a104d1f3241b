#include <gmock/gmock.h>

#include "physics/collision/queries.h"
#include "support/every_clock.h"

namespace jumplab {
namespace {

class FurtherMoves : public EveryClock {
 protected:
  static Level with_block(const Rect& block, Vec2 spawn) {
    Level level = flat_level();
    level.solids.push_back(block);
    level.spawn = spawn;
    return level;
  }
  static Rig in_the_air(std::string_view settings) {
    return with(settings, with_block({0, 0, 1, 1}, {1000, -3000}));
  }
};

TEST_P(FurtherMoves, SprintRaisesTopSpeedOnlyIfItIsOn) {
  EXPECT_EQ(with("run.sprint_speed=400").hold_for("right sprint", 1).velocity().x, 400);
  EXPECT_EQ(
      with("run.sprint_speed=400").hold_for("right sprint", 1).hold_for("right", 1).velocity().x,
      250);
  EXPECT_EQ(with("").hold_for("right sprint", 1).velocity().x, 250);
}

TEST_P(FurtherMoves, AnAirJumpHasItsOwnSpeed) {
  const double gravity = is_exact() ? 1900 * dt() : 0;
  EXPECT_NEAR(in_the_air("jump.air_jumps=1; jump.air_jump_scale=0.5").hold("jump").velocity().y,
              -330 + gravity, 1e-9);
}

TEST_P(FurtherMoves, FastFallActsOnlyWhileDownIsHeld) {
  Rig rig = in_the_air("jump.fast_fall_scale=3");
  EXPECT_NEAR(rig.hold("down").velocity().y, 4 * 1900 * dt(), 1e-9);
  EXPECT_TRUE(rig.just(Event::fast_fall));
  EXPECT_NEAR(rig.wait().velocity().y, 5 * 1900 * dt(), 1e-9);
}

TEST_P(FurtherMoves, ASideNudgeSlipsOntoALedgeUpToItsSize) {
  Rig rig = with("jump.side_nudge=6", with_block({200, 394, 900, 6}, {100, 400}));
  EXPECT_EQ(rig.hold_for("right", 1).position().y, 394);
  EXPECT_EQ(rig.count(Event::side_nudge), 1);
  EXPECT_EQ(with("jump.side_nudge=5.9", with_block({200, 394, 900, 6}, {100, 400}))
                .hold_for("right", 1)
                .position()
                .x,
            187);
}

TEST_P(FurtherMoves, ADashIsNudgedDownIntoASlot) {
  Level level = with_block({120, 0, 900, 200}, {100, 230});
  level.solids.push_back({120, 234, 900, 100});
  Rig rig = with("jump.side_nudge=6; dash.enabled=true", level);
  EXPECT_GT(rig.hold_for("right dash", 0.2).position().x, 180);
  EXPECT_EQ(rig.position().y, 234);
}

TEST_P(FurtherMoves, KeptCarryBringsAStandingJumpBackToItsPlace) {
  Level level = flat_level();
  level.movers = {
      {.rect = {60, 300, 80, 12}, .travel = {2000, 0}, .period = 20, .ease = Ease::linear}};
  level.spawn.y = 300;
  Rig rig = with("jump.keep_carry=true", level);
  const auto offset = [&] { return rig.position().x - 200 * rig.simulation().world().time; };
  rig.hold_for("", 0.5);
  const double before = offset();
  rig.hold_until("jump", Event::land);
  rig.hold_for("", 0.5);
  EXPECT_NEAR(offset(), before, 1e-6);
}

TEST_P(FurtherMoves, AClingHoldsThePlayerOnAWallForItsTime) {
  Rig rig = with("wall.cling_time=0.2; wall.slide=true",
                 with_block({113, -9000, 32, 9400}, {100, -3000}));
  EXPECT_EQ(rig.hold_for("right", 0.3).hold_for("left", 0.2).position().x, 100);
  EXPECT_EQ(rig.velocity().y, 120);
  EXPECT_LT(rig.hold("left").position().x, 100);
}

TEST_P(FurtherMoves, ALedgeIsHungFromAndLeftInThreeWays) {
  Rig hanging = with("wall.ledge_grab=true", with_block({113, 200, 900, 200}, {100, 210}));
  hanging.hold_until("right", Event::ledge_grab);
  EXPECT_NEAR(hanging.hold_for("", 1).box().top, 200, 1e-9);

  for (const char* const upward : {"right jump", "right up"}) {
    Rig rig = hanging;
    rig.hold_until(upward, grounded);
    EXPECT_EQ(rig.position().y, 200) << upward;
  }
  hanging.hold("down").hold_until("right", grounded);
  EXPECT_EQ(hanging.position().y, 400);
  EXPECT_EQ(hanging.count(Event::ledge_grab), 1);
}

TEST_P(FurtherMoves, ASeamInAWallIsNoLedge) {
  Level level = with_block({113, 200, 32, 200}, {100, 150});
  level.solids.push_back({113, 0, 32, 200});
  EXPECT_EQ(with("wall.ledge_grab=true", level).hold_for("right", 2).count(Event::ledge_grab), 0);
}

TEST_P(FurtherMoves, ADashKeepsToItsDirections) {
  EXPECT_EQ(in_the_air("dash.enabled=true; dash.directions=four").hold("left up dash").velocity(),
            (Vec2{-700, 0}));
  EXPECT_EQ(in_the_air("dash.enabled=true; dash.directions=four").hold("x=0.5 up dash").velocity(),
            (Vec2{0, -700}));
  EXPECT_EQ(in_the_air("dash.enabled=true; dash.directions=sideways").hold("up dash").velocity(),
            (Vec2{700, 0}));
}

TEST_P(FurtherMoves, EachStayInTheAirHasItsCountOfDashes) {
  Rig rig = in_the_air("dash.enabled=true; dash.count=2");
  for (int press = 0; press < 4; ++press) rig.hold("dash").hold_for("", 0.3);
  EXPECT_EQ(rig.count(Event::dash), 2);
}

TEST_P(FurtherMoves, TurnGripCutsTheDriftOfATurn) {
  const auto drift = [](std::string_view settings) {
    Rig rig = with(settings, open_room({100, 100}));
    const double turn = rig.hold_for("right", 1).position().x;
    return rig.hold_for("down", 2).position().x - turn;
  };
  EXPECT_GT(drift(""), 70);
  EXPECT_LT(drift("walk.turn=5000"), 8);
}

TEST_P(FurtherMoves, ACornerSlideFindsADoorway) {
  Level level = open_room({100, 496});
  const double half = Tuning().walk.height / 2;
  level.solids = {{200, 0, 32, 500 - half}, {200, 500 + half, 32, 900}};
  EXPECT_GT(with("walk.corner_slide=4", level).hold_for("right", 2).position().x, 300);
  EXPECT_LT(with("walk.corner_slide=3.9", level).hold_for("right", 2).position().x, 200);
}

INSTANTIATE_TEST_SUITE_P(All, FurtherMoves, EveryClock::all());

}  // namespace
}  // namespace jumplab
