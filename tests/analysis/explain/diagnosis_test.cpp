#include <gtest/gtest.h>

#include "analysis/explain/tick_facts.h"
#include "support/any_level.h"
#include "support/any_play.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using Lines = std::vector<std::string>;

// What the simulation says of a press of `buttons`, and of the two seconds after it.
Lines said_of(Rig rig, std::string_view buttons) {
  Lines lines;
  for (int tick = 0; tick < 120; ++tick) {
    rig.hold(tick == 0 ? buttons : "");
    for (const PressDiagnosis& diagnosis : rig.simulation().report().player.diagnoses()) {
      lines.push_back(diagnosis_text(diagnosis));
    }
  }
  return lines;
}

Rig off_a_ledge(double floor_below, const Tuning& tuning = {}) {
  Rig rig({.size = {2000, 9000},
           .spawn = {100, 400},
           .solids = {{0, 400, 200, 16}, {0, 400 + floor_below, 2000, 16}}},
          tuning);
  rig.wait().hold_until("right", airborne);
  return rig;
}

TEST(Diagnoses, CountTheTicksAroundTheEndOfCoyoteTime) {
  EXPECT_EQ(said_of(off_a_ledge(5000).wait(5), "tap"),
            Lines{"Coyote time saved a jump pressed 6 ticks off the ledge"});
  EXPECT_EQ(said_of(off_a_ledge(5000).wait(6), "tap"),
            Lines{"Jump pressed 1 tick after coyote time ran out"});
  EXPECT_EQ(said_of(off_a_ledge(5000).wait(7), "tap"),
            Lines{"Jump pressed 2 ticks after coyote time ran out"});
  EXPECT_EQ(said_of(off_a_ledge(5000).wait(60), "tap"), Lines{"Jump pressed in the air"});
}

TEST(Diagnoses, NameBothMissesWhenBothAreNear) {
  const int landing = off_a_ledge(200).hold_until("", grounded);
  ASSERT_EQ(landing, 27);
  EXPECT_EQ(
      said_of(off_a_ledge(200).wait(18), "tap"),
      Lines{"Jump pressed 3 ticks too early for the buffer, and 13 after coyote time ran out"});
}

TEST(Diagnoses, CountTheTicksAroundTheStartOfTheBuffer) {
  const int landing = off_a_ledge(200).hold_until("", grounded);
  EXPECT_EQ(said_of(off_a_ledge(200).wait(landing), "tap"), Lines{});
  EXPECT_EQ(said_of(off_a_ledge(200).wait(landing - 6), "tap"),
            Lines{"The buffer saved a jump pressed 6 ticks early"});
  const int late_landing = off_a_ledge(2000).hold_until("", grounded);
  EXPECT_EQ(said_of(off_a_ledge(2000).wait(late_landing - 9), "tap"),
            Lines{"Jump pressed 3 ticks too early for the buffer"});
}

TEST(Diagnoses, NameAPitAWallAndACorner) {
  Level level = flat_level();
  level.pits = {Rect{105, 400, 96, 32}};
  EXPECT_EQ(said_of(Rig(level).wait(10), "tap"), Lines{"Jump pressed while slipping in a pit"});

  level = {.size = {2000, 9000}, .spawn = {20, 0}};
  EXPECT_EQ(said_of(Rig(level, tuned("wall.jump=on")), "tap"),
            Lines{"Jump pressed 4 px too far from the wall"});

  level = flat_level();
  level.solids.push_back({110, 340, 100, 8});
  EXPECT_EQ(said_of(Rig(level, tuned("jump.corner_nudge=4")).wait(), "tap"),
            Lines{"Nudged 3 px around a corner"});
}

TEST(Diagnoses, SayWhyThereWasNoDash) {
  const Tuning dashing = tuned("dash.enabled=on");
  EXPECT_EQ(said_of(Rig(flat_level()), "dash"), Lines{"Dash pressed, but this tuning has it off"});
  EXPECT_EQ(said_of(Rig(open_room({50, 50}), dashing), "dash"),
            Lines{"Dash pressed, but top view has none"});
  EXPECT_EQ(said_of(Rig(flat_level(), dashing).hold("tap=dash", 8), "dash"),
            Lines{"Dash pressed during a dash"});
  EXPECT_EQ(said_of(Rig(flat_level(), dashing).hold("tap=dash", 10), "dash"),
            Lines{"Dash pressed 2 ticks before its cooldown ended"});
  EXPECT_EQ(said_of(off_a_ledge(5000, dashing).hold("tap=dash", 30), "dash"),
            Lines{"Dash pressed again before landing"});
}

TEST(Diagnoses, AccountForEveryPressExactlyOnce) {
  int presses = 0;
  for_all(500, [&] {
    Level level = any_level();
    level.balls.clear();
    Simulation simulation = Rig(level, any_tuning()).simulation();
    int open = 0;
    for (const PlayedTick& tick : any_play(600)) {
      const Input& input = tick.input;
      simulation.step(input);
      const PlayerReport& report = simulation.report().player;
      const int pressed = (input.jump.pressed ? 1 : 0) + (input.dash.pressed ? 1 : 0);
      open += pressed;
      presses += pressed;
      for (const Event use :
           {Event::jump, Event::air_jump, Event::wall_jump, Event::hop, Event::drop, Event::dash}) {
        open -= report.events.has(use) ? 1 : 0;
      }
      for (const PressDiagnosis& diagnosis : report.diagnoses()) {
        open -= diagnosis.is_refusal() ? 1 : 0;
      }
      ASSERT_EQ(open, simulation.player().since(Since::jump_press).running() ? 1 : 0)
          << "tick " << simulation.world().tick;
    }
  });
  EXPECT_GT(presses, 10'000);
}

}  // namespace
}  // namespace jumplab
