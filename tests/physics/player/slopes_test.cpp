#include <gmock/gmock.h>

#include "physics/collision/queries.h"
#include "support/every_clock.h"

namespace jumplab {
namespace {

class Slopes : public EveryClock {
 protected:
  static Level on_the_floor(std::vector<Slope> slopes, Vec2 spawn = {100, 400}) {
    Level level = flat_level();
    level.slopes = std::move(slopes);
    level.spawn = spawn;
    return level;
  }

  // It rises to the right from the floor at x = 200.
  static Slope ramp(double degrees, double length = 2000) {
    const Vec2 top =
        Vec2{200, 400} + Vec2{cos_of_turns(degrees / 360), -sin_of_turns(degrees / 360)} * length;
    return {{{{200, 400}, top, {top.x, 400}}}};
  }

  static bool is_inside(Rig& rig) {
    return overlapped_by(rig.box(), Surroundings(rig.simulation().stage())).has_value();
  }

  // Runs up to `x` at full speed, on the ground all the way.
  static void expect_smooth_run(Rig& rig, double x, double speed) {
    const bool rightward = x > rig.position().x;
    rig.hold(rightward ? "right" : "left");  // To turn.
    while ((rig.position().x < x) == rightward) {
      const double before = rig.position().x;
      rig.hold(rightward ? "right" : "left");
      ASSERT_TRUE(rig.player().grounded) << "at " << before;
      ASSERT_EQ(std::abs(rig.velocity().x), speed) << "at " << before;
      ASSERT_GE(std::abs(rig.position().x - before), speed * dt() - 1e-9) << "at " << before;
    }
  }
  static constexpr std::string_view at_once = "run.accel=1000000; run.turn=1000000";
};

TEST_P(Slopes, KeepARunnerOnTheGroundOverACrest) {
  for (const int speed : {250, 700}) {
    Rig rig = with(std::string(at_once) + "; run.speed=" + std::to_string(speed),
                   on_the_floor({{{{{200, 400}, {328, 272}, {400, 272}, {528, 400}}}}}));
    expect_smooth_run(rig, 700, speed);
    expect_smooth_run(rig, 100, speed);
    EXPECT_EQ(rig.greatest_height(), 128);
    EXPECT_EQ(rig.count(Event::land), 1);
  }
}

TEST_P(Slopes, DoNotLetAStandingPlayerCreep) {
  for (const double degrees : {5, 27, 45}) {
    Rig rig = with("", on_the_floor({ramp(degrees)}, {400, 100}));
    rig.hold_until("", grounded);
    const Vec2 at = rig.position();
    EXPECT_EQ(rig.wait(600).position(), at) << degrees;
    EXPECT_EQ(at.x, 400);
  }
}

TEST_P(Slopes, AreFloorAtExactlyTheLimit) {
  const Level level = on_the_floor({{{{{200, 400}, {232, 368}, {232, 400}}}}});
  EXPECT_EQ(with("slope.max_angle=45", level).hold_for("right", 1).greatest_height(), 32);
  EXPECT_EQ(with("slope.max_angle=44.9", level).hold_for("right", 1).position(), (Vec2{187, 400}));
}

TEST_P(Slopes, OfSeparateTilesJoinWithoutASeam) {
  // The second is as drawn by eye.
  for (const double miss : {0.0, 0.4, -0.4}) {
    Level level = on_the_floor({{{{{200, 400}, {264, 384}, {264, 400}}}},
                                {{{{264, 384 + miss}, {296, 368}, {296, 400}, {264, 400}}}},
                                {{{{328, 336}, {296, 368}, {296, 400}, {328, 400}}}}});
    level.solids.push_back({328, 336 - miss, 300, 64});
    Rig rig = with(at_once, level);
    expect_smooth_run(rig, 500, 250);
    expect_smooth_run(rig, 100, 250);
  }
}

TEST_P(Slopes, LetARunnerJumpUphillWithoutLosingSpeed) {
  for (const double degrees : {1, 45}) {
    Rig rig = with("", on_the_floor({ramp(degrees)}));
    const double takeoff = rig.hold_for("right", 1).position().y;
    EXPECT_TRUE(rig.hold("right jump").just(Event::jump));
    EXPECT_NEAR(takeoff - rig.position().y, (660 - (is_exact() ? 950 * dt() : 0)) * dt(), 1e-9);
    rig.hold_until("right jump", [&](const Player& player) {
      EXPECT_EQ(player.velocity.x, 250);
      return player.grounded;
    });
  }
}

TEST_P(Slopes, ThatAreSteepGiveNoFootingAndRefillNothing) {
  Rig rig = with("jump.air_jumps=1", on_the_floor({ramp(60)}, {600, -330}));
  for (int press = 0; !rig.player().grounded; ++press) {
    ASSERT_LT(press, 2000);
    rig.hold("right tap");
    for (int tick = 0; tick < 3 && !rig.player().grounded; ++tick) rig.hold("right");
    ASSERT_FALSE(is_inside(rig));
  }
  EXPECT_NEAR(rig.position().y, 400, 1e-9);
  EXPECT_EQ(rig.count(Event::air_jump), 1);
  EXPECT_EQ(rig.count(Event::jump), 0);
}

TEST_P(Slopes, ThatMeetInAVCanBeRestedInAndJumpedFrom) {
  Rig rig = with("", on_the_floor({{{{{200, 400}, {300, 226.8}, {300, 400}}}},
                                   {{{{200, 400}, {100, 226.8}, {100, 400}}}}},
                                  {170, 200}));
  rig.hold_until("", grounded);
  const Vec2 at = rig.position();
  EXPECT_NEAR(at.x, 200, 1e-6);
  EXPECT_LT(length(rig.wait(100).position() - at), 1e-6);
  EXPECT_EQ(rig.count(Event::land), 1);
  EXPECT_TRUE(rig.hold("jump").just(Event::jump));
}

TEST_P(Slopes, StopARunnerWhereTheRoofIsTooLow) {
  Level level = on_the_floor({ramp(27)});
  level.solids.push_back({0, 250, 2000, 50});
  Rig rig = with("", level);
  EXPECT_NEAR(rig.hold_for("right", 2).position().y, 334, 1e-6);
  EXPECT_TRUE(rig.player().grounded);
  EXPECT_EQ(rig.velocity().x, 0);
}

TEST_P(Slopes, OverheadAreNeverEntered) {
  Rig rig = with("", on_the_floor({{{{{0, 200}, {500, 400}, {500, 200}}}}}));
  for (int tick = 0; tick < rig.ticks(4); ++tick) {
    rig.hold(tick % rig.ticks(0.5) == 0 ? "right" : "right jump");
    ASSERT_FALSE(is_inside(rig));
    ASSERT_TRUE(rig.player().alive());
  }
  EXPECT_NEAR(rig.box().right, 415, 1e-6);
}

TEST_P(Slopes, DoNotPullAPlayerDownFromALedge) {
  Level level = on_the_floor({{{{{300, 124}, {576, 400}, {300, 400}}}}}, {100, 100});
  level.solids.push_back({0, 100, 300, 300});
  Level bare = level;
  bare.slopes.clear();
  Rig rig = with("run.speed=700", level);
  Rig without = with("run.speed=700", bare);
  for (int tick = 0; tick < rig.ticks(0.6); ++tick) {
    ASSERT_LT(length(rig.hold("right").position() - without.hold("right").position()), 1e-9);
  }
  EXPECT_FALSE(rig.player().grounded);
}

TEST_P(Slopes, ThatAreLinesAreWalkedUpAndPassedFromBelow) {
  std::vector<Slope> lines{{{{{50, 300}, {200, 300}}}, true},
                           {{{{200, 300}, {328, 236}, {500, 236}}}, true}};
  for (int order = 0; order < 2; ++order, std::swap(lines[0], lines[1])) {
    Rig walker = with(at_once, on_the_floor(lines, {100, 300}));
    expect_smooth_run(walker, 400, 250);
    EXPECT_EQ(walker.position().y, 236);

    Rig jumper = with("jump.speed=800", on_the_floor(lines, {250, 400}));
    jumper.hold_until("jump", Event::land);
    EXPECT_NEAR(jumper.position().y, 268.5, 1e-9);
    EXPECT_TRUE(jumper.wait().hold("down jump").just(Event::drop));
    jumper.hold_until("", Event::land);
    EXPECT_EQ(jumper.position().y, 400);
  }
}

TEST_P(Slopes, ScaleTopSpeedByTheirAngle) {
  Rig rig = with("slope.uphill_scale=0.5; slope.downhill_scale=1.4", on_the_floor({ramp(22.5)}));
  EXPECT_NEAR(rig.hold_for("right", 4).velocity().x, 187.5, 1e-6);
  EXPECT_NEAR(rig.hold_for("left", 1).velocity().x, -300, 1e-6);
}

TEST_P(Slopes, PullAlongTheGround) {
  Rig rig = with("slope.pull=400; run.decel=0", on_the_floor({ramp(30)}, {1500, -360}));
  rig.hold_until("", grounded);
  const double before = rig.velocity().x;
  EXPECT_NEAR(rig.hold_for("", 1).velocity().x - before, -400 * 0.5 * std::sqrt(3) / 2, 1e-6);
}

TEST_P(Slopes, LiftASpawnThatIsOnTheirSurface) {
  const Rig rig = with("", on_the_floor({ramp(45)}, {300, 300}));
  EXPECT_LT(length(rig.position() - Vec2{300, 287}), 1e-6);
  EXPECT_TRUE(rig.player().grounded);
}

TEST_P(Slopes, AreClimbedByAPlayerWhomAMoverPushes) {
  Level level = on_the_floor({ramp(20)});
  level.movers = {{{20, 200, 32, 200}, {300, 0}}};
  Rig rig = with("", level);
  EXPECT_GT(rig.hold_for("", 2).position().x, 360);
  EXPECT_EQ(rig.count(Event::crushed), 0);
}

TEST_P(Slopes, InTopViewAreWallsToSlideAlong) {
  Level level = open_room({300, 500});
  level.slopes = {{{{{400, 600}, {1000, 0}, {1000, 600}}}}};
  Rig rig = with("walk.model=constant", level);
  const Vec2 before = rig.hold_for("right", 1).position();
  EXPECT_LT(length(rig.hold_for("right", 1).position() - before - Vec2{125, -125}), 1e-6);
  EXPECT_FALSE(is_inside(rig));
}

TEST_P(Slopes, InTopViewBringAWalkerToRestInACorner) {
  Level level = open_room({500, 500});
  level.slopes = {{{{{400, 300}, {900, 500}, {400, 700}, {1000, 700}, {1000, 300}}}}};
  EXPECT_EQ(with("", level).hold_for("right y=0.1", 4).velocity(), Vec2{});
}

TEST_P(Slopes, InTopViewLetOutASpawnThatIsBuriedFromWallToWall) {
  Level level = open_room({1000, 1000});
  level.slopes = {{{{{-9, 900}, {2009, 950}, {2009, 1100}, {-9, 1100}}}},
                  {{{{900, -9}, {1100, -9}, {1100, 2009}, {950, 2009}}}}};
  Rig rig = with("", level);
  EXPECT_FALSE(is_inside(rig));
}

TEST_P(Slopes, DoNotWorkAWedgedClimberIntoThemselves) {
  Level level = on_the_floor({{{{{420, 203}, {317.05, 196.32}, {406.79, 209.77}}}},
                              {{{{399.13, 263.41}, {349, 254.33}, {332.95, 224.31}}}}},
                             {400, 250});
  level.ladders = {{370, 200, 8, 90}};
  Rig rig = with("", level);
  const Vec2 wedged = rig.hold_for("left", 1).hold_for("left down", 1).hold("down").position();
  EXPECT_LT(length(rig.hold_for("down", 2).position() - wedged), 1e-6);
}

TEST_P(Slopes, DoNotHoldANudgedPlayerAtTheirTip) {
  Rig rig = with("jump.side_nudge=8",
                 on_the_floor({{{{{304, 140}, {304, 220}, {224, 252}}}}}, {211, 245}));
  EXPECT_EQ(rig.hold_for("right", 2).position().y, 400);
}

TEST_P(Slopes, OverheadLeaveAJumperTheirSpeed) {
  Rig rig = with("", on_the_floor({{{{{0, 200}, {0, 316}, {800, 330}, {800, 200}}}},
                                   {{{{100, 200}, {100, 306}, {400, 340}, {400, 200}}}}}));
  rig.hold_for("right", 0.4).hold_until("right jump", Event::land);
  EXPECT_EQ(rig.velocity().x, 250);
}

TEST_P(Slopes, AreLandedOnByAJumperWhomTheyOvertake) {
  Rig rig = with("jump.speed=300; jump.gravity=900", on_the_floor({ramp(45)}));
  rig.hold_for("right", 1).hold_until("right jump", Event::land);
  EXPECT_LT(rig.rows().at(rig.rows().size() - 2).velocity.y, 0) << "they were still rising";
}

TEST_P(Slopes, AsLinesAreDroppedThroughAtARunDownhill) {
  Rig rig = with("", on_the_floor({{{{{0, 364}, {400, -36}}}, true}}, {350, -10}));
  rig.hold_for("", 0.3).hold_for("left", 0.3).hold("left down jump");
  rig.hold_until("left down", Event::land);
  EXPECT_EQ(rig.position().y, 400);
}

TEST_P(Slopes, StaySolidForAPlayerWhoIsThrownUpJustAfterDroppingThroughALine) {
  // The floor and the roof have the same index, each in its own list.
  const Slope roof{{{{0, 300}, {400, 300}, {400, 340}, {0, 341}}}};
  Level level = on_the_floor({roof, {{{{0, 397}, {400, 398}}}, true}}, {100, 390});
  level.springs = {{{0, 399.999, 400, 1}, {0, -900}}};
  Rig rig = with("", level);
  rig.hold_for("", 0.3).hold("down jump");
  rig.hold_until("", Event::spring);
  for (int tick = 0; tick < rig.ticks(0.2); ++tick) {
    EXPECT_GE(rig.wait().box().top, 340);
  }
}

TEST_P(Slopes, AreRunUpPastALadderWithDownHeld) {
  Level level = on_the_floor({ramp(20)});
  level.ladders = {{284, 100, 32, 300}};
  EXPECT_GT(with("", level).hold_for("right down", 2).position().x, 550);
}

TEST_P(Slopes, TurnABallAsideAndLetItRoll) {
  Level level = on_the_floor({ramp(45)});
  level.balls = {{.area = {400, 100, 0, 0}, .body = {.bounce = 0}}};
  Rig rig = with("ball.wall_bounce=0; ball.kick_below=0", level);
  rig.hold_for("", 0.6);
  const Ball& ball = rig.balls().front();
  EXPECT_NEAR(ball.position.x + ball.position.y, 600 - 10 * std::sqrt(2), 1e-6);
  EXPECT_LT(ball.velocity.x, 0);
  EXPECT_NEAR(ball.velocity.y, -ball.velocity.x, 1e-6);
}

INSTANTIATE_TEST_SUITE_P(All, Slopes, EveryClock::all());

}  // namespace
}  // namespace jumplab
