#include <gtest/gtest.h>

#include <cmath>

#include "support/dice.h"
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
  const Box box = simulation.stage().body.moved(player.position);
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
  for (int seed = 0; seed < 1500; ++seed) {
    Dice dice(seed);
    const Level level = dice.level();
    Simulation simulation = Rig(level, dice.tuning()).simulation();
    for (int tick = 0; tick < 600; ++tick) {
      if (dice.chance(0.004)) simulation.retune(dice.tuning());
      if (dice.chance(0.01)) simulation.apply(dice.change(level.size));
      simulation.step(dice.input());
      ASSERT_TRUE(is_sound(simulation)) << "seed " << seed << ", tick " << tick;
      seen.add(simulation.report().player.events);
    }
  }
  for (std::size_t event = 0; event < event_names.size(); ++event) {
    EXPECT_TRUE(seen.has(static_cast<Event>(event))) << "no run had " << event_names.at(event);
  }
}

TEST(AnyRun, GoesOnWithTheSameBitsInACopy) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const Level level = dice.level();
    Simulation original = Rig(level, dice.tuning()).simulation();
    for (int tick = 0; tick < 100; ++tick) original.step(dice.input());
    Simulation copy = original;
    for (int tick = 0; tick < 200; ++tick) {
      const Input input = dice.input();
      original.step(input);
      copy.step(input);
    }
    ASSERT_TRUE(copy.world() == original.world()) << seed;
  }
}

TEST(AnyRun, MovesThePlayerTheSameWithOrWithoutBalls) {
  for (int seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    Level level = dice.level();
    const Tuning tuning = dice.tuning();
    Simulation with = Rig(level, tuning).simulation();
    level.balls.clear();
    Simulation without = Rig(level, tuning).simulation();
    for (int tick = 0; tick < 300; ++tick) {
      const Input input = dice.input();
      with.step(input);
      without.step(input);
    }
    ASSERT_TRUE(with.player() == without.player()) << seed;
  }
}

TEST(AnyRun, NeverTeleportsAPlayerOnceTheyAreFree) {
  for (int seed = 0; seed < 1000; ++seed) {
    Dice dice(seed);
    Level level = dice.level();
    level.balls.clear();
    Simulation simulation = Rig(level, dice.tuning()).simulation();
    for (int tick = 0; tick < 600; ++tick) {
      simulation.step(dice.input());
      const PlayerReport& report = simulation.report().player;
      ASSERT_EQ(report.teleported, report.events.has(Event::respawn))
          << "seed " << seed << ", tick " << tick;
    }
  }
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
