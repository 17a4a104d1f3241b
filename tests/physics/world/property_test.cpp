#include <gtest/gtest.h>

#include <cmath>

#include "support/any_level.h"
#include "support/any_play.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

constexpr double rounding = 1e-6;

bool finite(Vec2 v) {
  return std::isfinite(v.x) && std::isfinite(v.y);
}

bool within_walls(const Box& box, const Level& level) {
  const Box room = level.bounds().grown(rounding);
  if (box.left < room.left || box.right > room.right) return false;
  return level.view == View::side || (box.top >= room.top && box.bottom <= room.bottom);
}

// Checked against the level's own list, with none of the code that is being tested.
testing::AssertionResult is_sound(const Simulation& simulation) {
  const Level& level = simulation.level();
  const Player& player = simulation.player();
  const Box box = player.box(simulation.stage());
  if (!finite(player.position) || !finite(player.velocity)) {
    return testing::AssertionFailure() << "player NaN";
  }
  if (!within_walls(box, level)) return testing::AssertionFailure() << "player past an edge";
  for (const Mover& mover : level.movers) {
    if (player.alive() && !mover.one_way &&
        box.meets(mover.box_at(simulation.world().time).grown(-rounding))) {
      return testing::AssertionFailure() << "player in a mover";
    }
  }
  for (const Rect& solid : level.solids) {
    if (box.meets(solid.box().grown(-rounding))) {
      return testing::AssertionFailure() << "player in a solid";
    }
  }
  for (const Ball& ball : simulation.world().balls.all) {
    if (!finite(ball.position) || !finite(ball.velocity)) {
      return testing::AssertionFailure() << "ball NaN";
    }
    if (!within_walls(ball.circle().bounds(), level)) {
      return testing::AssertionFailure() << "ball past an edge";
    }
    for (const Rect& solid : level.solids) {
      const double gap = length(solid.box().nearest_to(ball.position) - ball.position);
      if (gap < ball.body.radius - rounding) {
        return testing::AssertionFailure() << "ball in a solid";
      }
    }
  }
  return testing::AssertionSuccess();
}

TEST(AnyRun, KeepsEveryBodyFiniteOutsideSolidsAndWithinTheWalls) {
  Events seen;
  for_all(1500, [&] {
    const Level level = any_level();
    Simulation simulation = Rig(level, any_tuning()).simulation();
    const int retune_every = static_cast<int>(draw::number_between("ticks a tuning", 50, 450));
    for (const PlayedTick& tick : any_play(600, {0.01, level.size})) {
      if ((simulation.world().tick + 1) % retune_every == 0) simulation.retune(any_tuning());
      tick.play_on(simulation);
      ASSERT_TRUE(is_sound(simulation)) << "tick " << simulation.world().tick;
      seen.add(simulation.report().player.events);
    }
  });
  // These levels have only boxes, pits and movers. The other things have properties of their own.
  for (const Event event : {Event::spring, Event::climb, Event::swim, Event::stroke, Event::bounce,
                            Event::pickup, Event::refill, Event::crumble, Event::smash}) {
    seen.add(event);
  }
  for (std::size_t event = 0; event < names_of<Event>.size(); ++event) {
    EXPECT_TRUE(seen.has(static_cast<Event>(event))) << "no run had " << names_of<Event>.at(event);
  }
}

TEST(AnyRun, GoesOnWithTheSameBitsInACopy) {
  for_all(100, [] {
    Simulation original(any_start());
    for (const PlayedTick& tick : any_play(100)) tick.play_on(original);
    Simulation copy = original;
    for (const PlayedTick& tick : any_play(200)) {
      tick.play_on(original);
      tick.play_on(copy);
    }
    ASSERT_TRUE(copy.world() == original.world());
  });
}

TEST(AnyRun, MovesThePlayerTheSameWithOrWithoutBalls) {
  for_all(200, [] {
    Level level = any_level();
    const Tuning tuning = any_tuning();
    Simulation with = Rig(level, tuning).simulation();
    level.balls.clear();
    Simulation without = Rig(level, tuning).simulation();
    for (const PlayedTick& tick : any_play(300)) {
      tick.play_on(with);
      tick.play_on(without);
    }
    ASSERT_TRUE(with.player() == without.player());
  });
}

TEST(AnyRun, NeverTeleportsAPlayerOnceTheyAreFree) {
  int respawns = 0;
  for_all(1000, [&] {
    Level level = any_level();
    level.balls.clear();
    Simulation simulation = Rig(level, any_tuning()).simulation();
    for (const PlayedTick& tick : any_play(600)) {
      const int teleports = simulation.world().teleports;
      tick.play_on(simulation);
      const bool teleported = simulation.world().teleports != teleports;
      ASSERT_EQ(teleported, simulation.report().player.events.has(Event::respawn))
          << "tick " << simulation.world().tick;
      respawns += teleported ? 1 : 0;
    }
  });
  EXPECT_GT(respawns, 100);
}

TEST(Restart, PutsAllBackButTheTickCount) {
  Rig rig(built_in_level("lab"));
  const World at_start = rig.simulation().world();
  rig.hold("right jump", 100).simulation().apply(Restart{});
  const World& world = rig.simulation().world();
  EXPECT_EQ(world.tick, 100);
  EXPECT_EQ(world.time, 0);
  EXPECT_TRUE(world.player == at_start.player);
  EXPECT_TRUE(world.balls == at_start.balls);
}

}  // namespace
}  // namespace jumplab
