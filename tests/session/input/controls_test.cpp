#include <gtest/gtest.h>

#include "session/input/controls.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class Keys : public testing::Test {
 protected:
  void press(Key key) { controls.handle({.key = key, .down = true}); }
  void release(Key key) { controls.handle({.key = key}); }
  Input tick(const Level& level = flat_level(), const Tuning& tuning = {}) {
    return controls.take_input(Rig(level, tuning).simulation().stage());
  }

  Controls controls;
};

TEST_F(Keys, GiveATapBetweenTwoTicksToExactlyOne) {
  for (const Key key : {Key::space, Key::right}) {
    press(key);
    release(key);
  }
  EXPECT_TRUE(tick() == input_of("right tap"));
  EXPECT_TRUE(tick() == Input{});
}

TEST_F(Keys, DoNotTakeARepeatForAPress) {
  press(Key::space);
  EXPECT_TRUE(tick() == input_of("jump tap"));
  controls.handle({.key = Key::space, .down = true, .repeat = true});
  EXPECT_TRUE(tick() == input_of("jump"));
}

TEST_F(Keys, HoldADirectionWhileEitherOfItsKeysIsDown) {
  press(Key::left);
  press(Key::a);
  tick();
  release(Key::left);
  EXPECT_EQ(tick().move.x, -1);
}

TEST_F(Keys, JumpWithUpOnlyInSideView) {
  press(Key::w);
  EXPECT_TRUE(tick().jump.pressed);
  EXPECT_TRUE(tick(open_room({50, 50})) == input_of("up"));
}

TEST_F(Keys, AimWithUpInsteadOfJumpingWhenDashIsOn) {
  press(Key::up);
  press(Key::left_shift);
  EXPECT_TRUE(tick(flat_level(), preset("all-moves")) == input_of("up dash tap=dash"));
}

TEST_F(Keys, DoNotStepDownOnControlS) {
  EXPECT_FALSE(controls.handle({.key = Key::s, .down = true, .control = true}));
  EXPECT_TRUE(tick() == Input{});
}

TEST_F(Keys, ClimbWithUpInsteadOfJumpingAtALadder) {
  Level level = flat_level();
  level.ladders = {{84, 200, 32, 200}};
  Rig rig(level);
  press(Key::up);

  EXPECT_TRUE(controls.take_input(rig.simulation().stage(), rig.player()) == input_of("up"));
}

}  // namespace
}  // namespace jumplab
