#include <gmock/gmock.h>

#include "physics/player/step.h"
#include "pinned/pinned_scenes.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(ThePlayersTick, GoesTheSameWithNoObserver) {
  int with_diagnoses = 0;
  for (std::uint32_t seed = 1; seed < 100; ++seed) {
    play_scene(seed, Revision::current, [&](const Simulation& observed) {
      const World& world = observed.world();
      if (observed.report().player.events.has(Event::respawn)) return;
      Player alone = world.previous_player;
      if (alone == world.player) return;  // A teleport leaves no earlier player to start from.
      step_player(alone, observed.report().input, observed.stage(),
                  Surroundings(observed.stage(), world.previous_time, world.time));
      ASSERT_EQ(alone, world.player) << "seed " << seed << ", tick " << world.tick;
      with_diagnoses += observed.report().player.diagnoses().empty() ? 0 : 1;
    });
  }
  EXPECT_GT(with_diagnoses, 1000);
}

// Whether a buffer that is made longer some ticks after a press in mid-air still takes it.
bool takes_a_press_after(int ticks) {
  Level level = flat_level();
  level.spawn.y -= 900;
  Rig rig(level);
  rig.hold("tap").wait(ticks);
  rig.simulation().retune(tuned("jump.buffer=5"));
  rig.hold_until("", grounded);
  return rig.wait().just(Event::jump);
}

TEST(AStalePress, LingersForHalfASecondPastItsBuffer) {
  EXPECT_TRUE(takes_a_press_after(35));
  EXPECT_FALSE(takes_a_press_after(36));
}

}  // namespace
}  // namespace jumplab
