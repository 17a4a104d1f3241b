#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "physics/level/things.h"
#include "support/any_level.h"
#include "support/any_play.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TickNumber tick_of_head_bump(double floor, Revision revision) {
  Rig rig({.size = {800, 800},
           .spawn = {100, floor},
           .solids = {{0, floor, 800, 96}, {0, floor - 160, 800, 32}}});
  rig.simulation().apply(revision);
  return 5 + rig.wait(5).hold_until("jump",
                                    [](const Player& player) { return player.velocity.y >= 0; });
}

TEST(AnExactArrival, IsMetOnItsOwnTickAtAnyHeight) {
  for (int floor = 200; floor < 700; ++floor) {
    EXPECT_EQ(tick_of_head_bump(floor, Revision::current), 17) << floor;
  }
}

TEST(AnExactArrival, IsLeftToRoundingInTheFirstRevision) {
  EXPECT_EQ(tick_of_head_bump(604, Revision::first), 17);
  EXPECT_EQ(tick_of_head_bump(504, Revision::first), 18);
}

TEST(AnExactApex, IsNeitherARiseNorAFall) {
  for (int ticks = 10; ticks < 40; ++ticks) {
    Tuning tuning = tuned("jump.gravity=1600; jump.fall_gravity_scale=2");
    tuning.jump.speed = 1600.0 * ticks / 60;
    EXPECT_EQ(Rig(flat_level(), tuning).wait().hold_until("jump", Event::fall_gravity), ticks + 2);
  }
}

// What a designer would type: boxes on a grid, and speeds that make whole pixels a tick.
double any_multiple(double step, int least, int most) {
  return step * (least + draw::below(most - least + 1));
}

Vec2 any_grid_point() {
  return {any_multiple(16, 1, 18), any_multiple(16, 2, 14)};
}

Rect any_grid_box() {
  const Vec2 corner = any_grid_point();
  return {corner.x, corner.y, any_multiple(16, 1, 4), any_multiple(16, 1, 2)};
}

Mover any_grid_mover() {
  return {any_grid_box(),
          {any_multiple(32, -2, 2), any_multiple(32, -2, 2)},
          any_multiple(1, 1, 4),
          any_multiple(0.25, 0, 3),
          draw::chance(0.4)};
}

PitShape any_grid_pit() {
  const Rect box = any_grid_box();
  if (draw::chance(0.5)) return Rect{box.x, 16 * 15.0 - any_multiple(64, 0, 2), box.width, 64};
  if (draw::chance(0.5)) return Circle{{box.x, box.y}, box.width};
  return Polygon{{{box.x, box.y}, {box.x + 64, box.y}, {box.x, box.y + 64}}};
}

// Its own walls close it in, since the level's edges stay where they are.
Level make_grid_room() {
  return {.view = draw::chance(0.3) ? View::top : View::side,
          .size = {400, 400},
          .spawn = any_grid_point(),
          .solids =
              [] {
                std::vector<Rect> solids = draw::list(8, any_grid_box);
                solids.insert(solids.end(), {{-900, -900, 916, 2000},
                                             {384, -900, 900, 2000},
                                             {0, -900, 400, 916},
                                             {0, 240, 400, 900}});
                return solids;
              }(),
          .one_ways = draw::list(3, any_grid_box),
          .movers = draw::list(2, any_grid_mover),
          .hazards = draw::list(1, any_grid_box),
          .coins = draw::list(3, any_grid_point),
          .checkpoints = draw::list(1, any_grid_point),
          .pits = draw::list(2, any_grid_pit)};
}

Tuning make_round_tuning() {
  Tuning tuning = draw::chance(0.5) ? Tuning() : preset(draw::chance(0.5) ? "celeste" : "original");
  if (draw::chance(0.3)) return tuning;
  tuning = tuning.for_tile(default_tile);
  tuning.player = {any_multiple(4, 3, 8), any_multiple(4, 4, 8)};
  tuning.run.speed = tuning.walk.speed = any_multiple(40, 2, 9);
  tuning.run.accel = tuning.run.air_accel = any_multiple(1200, 1, 12);
  tuning.jump.gravity = any_multiple(400, 3, 9);
  tuning.jump.speed = any_multiple(40, 8, 18);
  tuning.jump.corner_nudge = any_multiple(4, 0, 2);
  tuning.wall.slide = tuning.wall.jump = tuning.dash.enabled = draw::chance(0.5);
  return tuning;
}

Level moved(Level level, Vec2 by) {
  for_each_thing_id(level,
                    [&](ThingId id) { replace_thing(id, thing_at(id, level).moved(by), level); });
  level.size += by + Vec2{2000, 2000};
  return level;
}

TEST(ALevelMovedByWholePixels, GivesTheSameEventsOnTheSameTicks) {
  Events seen;
  for_all(3000, [&] {
    const Level level = draw::shown("level", write_level, make_grid_room);
    const Tuning tuning = draw::shown("tuning", changes_from_default, make_round_tuning);
    const Vec2 near{1000, 1000};
    const Vec2 by{1.0 * draw::number_below("x", 20'000), 1.0 * draw::number_below("y", 20'000)};
    Simulation here = Rig(moved(level, near), tuning).simulation();
    Simulation there = Rig(moved(level, near + by), tuning).simulation();
    for (const PlayedTick& tick : any_play(300)) {
      here.step(tick.input);
      there.step(tick.input);
      seen.add(here.report().player.events);
      ASSERT_TRUE(here.report().player.events == there.report().player.events)
          << "on tick " << here.world().tick;
      ASSERT_LT(length(there.player().position - by - here.player().position), 1e-5)
          << "on tick " << here.world().tick;
    }
  });
  for (const Event event : {Event::wall_jump, Event::corner_nudge, Event::drop, Event::crushed,
                            Event::fell, Event::coin}) {
    EXPECT_TRUE(seen.has(event)) << name_of(event);
  }
}

}  // namespace
}  // namespace jumplab
