#include "analysis/history/what_if.h"

#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

struct Haunted {
  explicit Haunted(const Tuning& tuning) : ghost(rig.wait().simulation(), tuning) {}

  void hold(std::string_view buttons, int ticks, bool rejoins) {
    for (int tick = 0; tick < ticks; ++tick) ghost.follow(rig.hold(buttons).simulation(), rejoins);
  }

  Rig rig{flat_level()};
  Ghost ghost;
};

TEST(Ghost, GoesAsAPlayerWithItsTuningWould) {
  Haunted game(preset("floaty"));
  Rig real(flat_level(), preset("floaty"));
  game.hold("right jump", 90, false);
  EXPECT_EQ(game.ghost.player().position, real.wait().hold("right jump", 90).position());
  game.ghost.rejoin(game.rig.simulation());
  EXPECT_EQ(game.ghost.player().position, game.rig.position());
}

TEST(Ghost, FinishesItsJumpAndThenRejoins) {
  Haunted game(tuned("jump.gravity=1200"));
  game.hold("right jump", 50, true);
  EXPECT_TRUE(game.rig.player().grounded);
  EXPECT_FALSE(game.ghost.player().grounded);
  game.hold("jump", 30, true);
  EXPECT_EQ(game.ghost.player().position, game.rig.position());
}

TEST(Ghost, StartsTheNextJumpWithThePlayerEvenIfItHasNotLanded) {
  Haunted game(tuned("jump.gravity=500"));
  game.hold("jump", 50, true);
  game.hold("tap", 1, true);
  EXPECT_NEAR(game.ghost.player().position.y, game.rig.position().y, 1);
}

TEST(Ghost, KeepsTimeAndLosesNoPressAtAnotherTickRate) {
  for (const char* rate : {"world.tick_rate=20", "world.tick_rate=240"}) {
    Haunted game(tuned(rate));
    game.hold("tap", 1, false);
    game.hold("right", 120, false);
    EXPECT_GT(game.ghost.flight().size(), 3U) << rate;
    EXPECT_NEAR(game.ghost.player().position.x, game.rig.position().x, 15) << rate;
  }
}

}  // namespace

}  // namespace jumplab
