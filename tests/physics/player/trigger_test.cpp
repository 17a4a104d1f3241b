#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

Level course() {
  Level level = flat_level();
  level.coins = {{200, 380}, {200, 357.9}};
  level.checkpoints = {{300, 400}};
  level.hazards = {{500, 390, 1, 10}};
  return level;
}

TEST(Hazard, RespawnsAtTheLastCheckpointWithinASecond) {
  Rig rig(course());
  rig.hold_until("right", Event::hurt);
  EXPECT_LE(rig.hold_until("right", Event::respawn), 60);
  EXPECT_EQ(rig.position(), (Vec2{300, 400}));
  EXPECT_EQ(rig.wait(10).count(Event::checkpoint), 1);
}

TEST(Hazard, IsSafeToStandFlushAgainst) {
  Level level = course();
  level.spawn.x = 487;
  EXPECT_EQ(Rig(level).wait(10).count(Event::hurt), 0);
}

TEST(Hazard, IsClearedByAHopInTopView) {
  Level level = open_room({100, 100});
  level.hazards = {{300, 0, 16, 200}};
  EXPECT_EQ(Rig(level).hold("right", 60).count(Event::hurt), 1);
  EXPECT_EQ(Rig(level).hold("right", 47).hold("right jump", 60).count(Event::hurt), 0);
}

TEST(Triggers, AreNotMissedAtAnySpeed) {
  Rig rig(course(),
          tuned("world.tick_rate=10; run.speed=20000; run.accel=1000000; run.air_accel=1000000"));
  rig.wait().hold("right");
  EXPECT_GT(rig.position().x, 1000);
  EXPECT_TRUE(rig.just(Event::coin) && rig.just(Event::checkpoint) && rig.just(Event::hurt));
}

TEST(Coins, AreHalfATileAcrossAndStayTakenUntilARestart) {
  Rig rig(course());
  rig.hold_until("right", Event::respawn);
  EXPECT_EQ(rig.hold("left", 60).count(Event::coin), 1);
  EXPECT_EQ(rig.simulation().world().coins_taken, (std::vector{true, false}));
  rig.simulation().apply(Restart{});
  EXPECT_EQ(rig.hold("right", 40).count(Event::coin), 2);
}

TEST(Goal, IsReachedOnce) {
  Level level = flat_level();
  level.goal = Rect{200, 300, 200, 100};
  Rig rig(level);
  const int ticks = rig.hold_until("right", Event::goal);
  EXPECT_EQ(rig.hold("right", 30).count(Event::goal), 1);
  EXPECT_NEAR(rig.simulation().world().goal_time.value(), ticks / 60.0, 1e-9);
}

}  // namespace
}  // namespace jumplab
