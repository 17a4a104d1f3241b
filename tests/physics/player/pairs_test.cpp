#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "physics/collision/queries.h"
#include "physics/level/things.h"
#include "support/any_play.h"
#include "support/any_terrain.h"
#include "support/any_tuning.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/paths.h"
#include "support/rig.h"

// Where two features meet.

namespace jumplab {
namespace {

TEST(TheTapesOfPairs, MeetTheirExpectationsAndEachFailsUnderRevision2) {
  const TempFolder folder;
  std::filesystem::copy(source_path("tests/data/pairs"), folder.path());
  int tapes = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/data/pairs"))) {
    if (entry.path().extension() != ".tape") continue;
    ++tapes;
    const Outcome outcome = run_jumplab({"sim", "--trace", "none", "--tape", entry.path()});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const std::string old = folder.write("old.tape", "physics 2\n" + bytes_of(entry.path()));
    EXPECT_EQ(run_jumplab({"sim", "--trace", "none", "--tape", old}).status, 1) << entry.path();
  }
  EXPECT_EQ(tapes, 13);
}

std::string any_clock() {
  return fmt::format("world.tick_rate={}; world.integrator={}",
                     std::array{60, 20, 30, 120, 240}.at(static_cast<std::size_t>(draw::below(5))),
                     draw::chance(0.5) ? "euler" : "exact");
}

Tuning any_preset_on_any_clock() {
  const auto names =
      std::array{"default", "all-moves", "celeste", "smb1", "floaty", "snappy", "ice"};
  const char* const name = names.at(static_cast<std::size_t>(draw::number_below("preset", 7)));
  return tuned(draw::shown(
                   "clock", [](const std::string& text) { return text; }, any_clock),
               preset(name));
}

// A mover pushes the player 150 px along an axis, in a frame where the push goes along +x and the
// player's box starts with its corner at the origin.
struct PushScene {
  View view = draw::chance(0.5) ? View::top : View::side;
  Axis axis = draw::number_below("axis", 2) == 0 ? Axis::x : Axis::y;
  double heading = draw::number_below("heading", 2) == 0 ? 1 : -1;
  double aside = draw::number_below("aside", 2) == 0 ? 1 : -1;
  double period = draw::number_between("period", 1, 6);
  // Without gravity, a side view's player stays wherever they are pushed.
  Tuning tuning = tuned(
      "jump.gravity=0; jump.corner_nudge=6; jump.side_nudge=6; walk.corner_slide=6;"
      "player.width=24; player.height=24;" +
      any_clock());

  Vec2 at(double ahead, double beside) const {
    return Vec2{1500, 1500} + along(axis, heading * ahead) + along(across(axis), aside * beside);
  }
  Rect rect(Vec2 a, Vec2 b) const {
    const Box box = Box::between(at(a.x, a.y), at(b.x, b.y));
    return {box.left, box.top, box.width(), box.height()};
  }
  Level level() const {
    const Box body = rect({-24, -24}, {0, 0}).box();
    return {.view = view,
            .size = {3000, 3000},
            .spawn = {body.centre().x, view == View::top ? body.centre().y : body.bottom},
            .movers = {{.rect = rect({-60, -900}, {-30, 900}),
                        .travel = along(axis, heading * 150),
                        .period = period}}};
  }
  int crushes_in(const Level& made) const {
    return Rig(made, tuning).hold_for("", period / 2).count(Event::crushed);
  }
};

TEST(APushedPlayer, IsCrushedAtACornerOnlyIfItIsBeyondTheirNudge) {
  for_all(300, [] {
    const PushScene scene;
    const double clipped = draw::number_between("clipped", 0.1, 20);
    Level level = scene.level();
    const Rect block = scene.rect({40, -clipped}, {80, 100});
    const Box box = block.box();
    if (draw::chance(0.5)) {
      level.solids = {block};
    } else {
      level.slopes = {
          {{{box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}}}}};
    }
    EXPECT_EQ(scene.crushes_in(level), clipped > 6 + skin ? 1 : 0);
  });
}

TEST(APushedPlayer, SlidesAlongASlantedFaceAndIsCrushedWhereTwoClose) {
  for_all(300, [] {
    const PushScene scene;
    const double slant = draw::number_between("slant", 0.1, 3.9);
    Level level = scene.level();
    level.slopes = {{{{scene.at(20, 10), scene.at(220, 10), scene.at(220, 10 - 200 * slant)}}}};
    EXPECT_EQ(scene.crushes_in(level), 0);
    level.solids = {scene.rect({-100, -60}, {300, -25})};
    if (slant > 0.2) {
      EXPECT_EQ(scene.crushes_in(level), 1);
    }
  });
}

TEST(APushedPlayer, FallsIntoAPitAndSoDoesOneWhoIsBlownOrFast) {
  for_all(300, [] {
    const double speed = draw::number_between("speed", 60, 3000);
    const View view = draw::chance(0.5) ? View::top : View::side;
    Level level = view == View::top ? open_room({100, 420}) : flat_level();
    level.pits = {Rect{draw::number_between("pit", 300, 400), 300, 40, 300}};
    Tuning tuning = tuned("walk.model=constant; run.accel=100000; pit.catch=1;" + any_clock());
    const int how = draw::number_below("how", 3);
    if (how == 0) tuning.run.speed = tuning.walk.speed = speed;
    if (how == 1) level.zones = {{.rect = {0, 0, 1000, 600}, .flow = {speed, 0}}};
    if (how == 2) {
      level.movers = {
          {.rect = {0, 300, 40, 200}, .travel = {600, 0}, .period = 12, .ease = Ease::linear}};
    }
    Rig rig(level, tuning);
    rig.wait();
    rig.hold_until(how == 0 ? "right" : "",
                   [](const Player& player) { return !player.alive() || player.position.x > 480; });
    EXPECT_TRUE(rig.just(Event::fell)) << rig.position().x;
  });
}

// A slope or a slanted face may turn a move, and make it up to so many times as long.
TEST(Nobody, MovesFurtherInATickThanTheirSpeedAMoversAndTheNudgesAllow) {
  constexpr double most_turned = 4.2;
  for_all(800, [] {
    Level level = any_terrain();
    level.balls.clear();
    level.springs.clear();
    level.zones.clear();
    const Box spawn = Box::around(level.spawn, {60, 60});
    level.movers.push_back(
        {.rect = {draw::between(spawn.left, spawn.right), draw::between(spawn.top, spawn.bottom),
                  64, draw::between(8, 280)},
         .travel = {draw::between(-100, 100), draw::between(-100, 100)},
         .period = draw::between(2, 8)});
    Simulation simulation = Rig(level, any_preset_on_any_clock()).simulation();
    const Stage stage = simulation.stage();
    const Tuning& tuning = stage.tuning;
    const double nudges = 2 * (tuning.jump.corner_nudge + tuning.jump.side_nudge +
                               tuning.walk.corner_slide + 2 * stage.lip());
    for (const PlayedTick& tick : any_play(200)) {
      const World before = simulation.world();
      simulation.step(tick.input);
      const Player& after = simulation.player();
      if (simulation.world().teleports != before.teleports) continue;
      // What stops them may also have hidden a speed that began on this tick.
      double speed =
          std::max({length(before.player.velocity), length(after.velocity), tuning.ladder.speed}) +
          std::abs(before.player.carry) + length(before.player.ground_velocity) +
          (tuning.jump.gravity + tuning.run.accel) * stage.dt;
      if (simulation.report().player.events.has_any_jump()) speed += 2 * tuning.jump.speed;
      if (after.doing.has(Event::dash)) speed += tuning.dash.speed;
      double step = speed * stage.dt;
      for (const Mover& mover : level.movers) {
        step += length(mover.box_at(simulation.world().time).top_left() -
                       mover.box_at(before.time).top_left());
      }
      ASSERT_LE(length(after.position - before.player.position), most_turned * step + nudges)
          << "tick " << simulation.world().tick;
    }
  });
}

TEST(AnAcceptedJump, LeavesTheFloorOnAnyRamp) {
  for_all(400, [] {
    Level level = flat_level();
    const double rise = draw::number_between("rise", 0.05, 1.15);
    level.slopes = {{{{{140, 400}, {3140, 400 - 3000 * rise}, {3140, 400}}}}};
    if (draw::chance(0.3)) level.zones = {{.rect = {0, -4000, 4000, 5000}, .flow = {200, 0}}};
    Tuning tuning = any_preset_on_any_clock();
    tuning.run.speed *= draw::number_between("haste", 1, 3);
    Rig rig(level, tuning);
    rig.wait().hold_for("right", draw::number_between("run", 0.05, 1));
    if (!rig.player().grounded) return;
    rig.hold(draw::chance(0.5) ? "right jump" : "right tap");
    ASSERT_TRUE(rig.just(Event::jump));
    EXPECT_FALSE(rig.player().grounded);
  });
}

TEST(AnAcceptedJump, LeavesTheFloorOnAnyTerrainUnlessItHitsARoof) {
  int jumps = 0;
  for_all(500, [&] {
    Level level = any_terrain();
    level.view = View::side;
    level.balls.clear();
    Simulation simulation = Rig(level, any_preset_on_any_clock()).simulation();
    for (const PlayedTick& tick : any_play(200)) {
      simulation.step(tick.input);
      const PlayerReport& report = simulation.report().player;
      // A short hop in a downward wind gets nowhere.
      const bool is_blown = simulation.stage().flow_at(
                                {simulation.player().box(simulation.stage()).grown(64)}) != Vec2{};
      if (!report.events.has(Event::jump) || report.head_bump || is_blown ||
          !tick.input.jump.held) {
        continue;
      }
      ++jumps;
      ASSERT_FALSE(simulation.player().grounded) << "tick " << simulation.world().tick;
    }
  });
  EXPECT_GT(jumps, 200);
}

TEST(ADrop, FallsThroughARampOfManyPieces) {
  for_all(300, [] {
    Level level = flat_level();
    const double piece = draw::number_between("piece", 8, 48);
    const double rise = draw::number_between("rise", 0, 1);
    Vec2 at{0, -300};
    while (at.x < 1500) {
      const Vec2 next = at + Vec2{piece, -piece * rise};
      level.slopes.push_back({{{at, next}}, true});
      at = next;
    }
    level.spawn = {draw::number_between("x", 700, 800), -310 - 830 * rise};
    Rig rig(level, any_preset_on_any_clock());
    rig.hold_until("", grounded);
    const std::string steer = std::array{"", "left", "right"}.at(
        static_cast<std::size_t>(draw::number_below("steer", 3)));
    rig.hold_for(steer, draw::number_between("run", 0, 0.4)).hold(steer + " down jump");
    ASSERT_TRUE(rig.just(Event::drop));
    rig.hold_until(steer, grounded);
    EXPECT_EQ(rig.position().y, 400);
  });
}

TEST(ADrop, FallsThroughALiftAtAnyMomentOfItsWay) {
  for_all(300, [] {
    Level level = flat_level();
    level.spawn = {100, 0};
    level.movers = {{.rect = {50, 0, 100, 10},
                     .travel = {0, 200},
                     .period = draw::number_between("period", 2.4, 6),
                     .one_way = true,
                     .ease = draw::chance(0.5) ? Ease::linear : Ease::sine}};
    Rig rig(level, any_preset_on_any_clock());
    rig.hold_until("", grounded);
    rig.hold_for("", draw::number_between("wait", 0, 4)).hold("down jump");
    ASSERT_TRUE(rig.just(Event::drop));
    rig.hold_until("", grounded);
    EXPECT_EQ(rig.position().y, 400);
  });
}

TEST(APressAfterASpring, NeverGivesLessHeightThanNoPress) {
  for_all(400, [] {
    Level level = flat_level();
    level.springs = {{{80, 390, 40, 10}, {0, -draw::number_between("spring", 300, 1400)}}};
    if (draw::chance(0.5)) level.solids.push_back({115, -2000, 40, 2400});
    Tuning tuning = any_preset_on_any_clock();
    tuning.jump.air_jumps = 2;
    tuning.wall.jump = true;
    Rig idle(level, tuning);
    idle.hold_until("", Event::spring);
    Rig pressed = idle;
    for (int press = 0; press < 2; ++press) {
      pressed.hold_for("", draw::number_between("wait", 0.02, 0.3)).wait();
      pressed.hold("jump").hold_for("jump", draw::number_between("hold", 0, 0.1));
    }
    const auto falls = [](const Player& player) { return player.velocity.y >= 0; };
    idle.hold_until("", falls);
    pressed.hold_until("", falls);
    EXPECT_GE(pressed.greatest_height(), idle.greatest_height() - 1e-6);
  });
}

TEST(UpFromALedge, ClearsItThroughAnyZone) {
  for_all(300, [] {
    Level level = flat_level();
    level.solids.push_back({200, 200, 300, 200});
    level.spawn = {186, 210};
    Tuning tuning = any_preset_on_any_clock();
    tuning.wall.ledge_grab = true;
    level.spawn.x = 200 - Stage(std::make_shared<const Terrain>(level), tuning).upright_body.right;
    const Rect area{0, draw::number_between("top", 195, 230), 200, 170};
    level.zones = {draw::chance(0.5)
                       ? ready_zone(ReadyMade::water, area, default_tile)
                       : Zone{.rect = area, .flow = {0, draw::number_between("down", 0, 400)}}};
    Rig rig(level, tuning);
    rig.hold_until("right", Event::ledge_grab);
    rig.hold("right up").hold_until("right", grounded);
    EXPECT_EQ(rig.position().y, 200);
    EXPECT_EQ(rig.count(Event::ledge_grab), 1);
  });
}

TEST(ADiagonalWalk, FindsADoorAtAnyTickRateAndNearPolygons) {
  for_all(400, [] {
    const Axis into = draw::number_below("into", 2) == 0 ? Axis::x : Axis::y;
    const double door = draw::number_between("door", 24.5, 32);
    const auto at = [&](double ahead, double beside) {
      return along(into, ahead) + along(across(into), beside);
    };
    Level level = open_room(at(280, draw::number_between("start", 100, 140)));
    const bool as_polygons = draw::number_below("polygons", 2) == 1;
    for (const Box box : {Box::between(at(300, 0), at(332, 200)),
                          Box::between(at(300, 200 + door), at(332, 2000))}) {
      if (as_polygons) {
        level.slopes.push_back(
            {{{box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}}}});
      } else {
        level.solids.push_back({box.left, box.top, box.width(), box.height()});
      }
    }
    Tuning tuning = tuned("walk.corner_slide=8;" + any_clock());
    tuning.walk.model = draw::chance(0.5) ? WalkModel::constant : WalkModel::smooth;
    EXPECT_GT(Rig(level, tuning).hold_for("right down", 2).position()[into], 340);
  });
}

}  // namespace
}  // namespace jumplab
