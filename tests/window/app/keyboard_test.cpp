#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "support/notices.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class Keyboard : public testing::Test {
 protected:
  TickNumber tick() { return driver.bench().simulation().world().tick; }

  AppDriver driver{{.level = "classic"}};
};

TEST_F(Keyboard, StaysWithTheGameWhileASliderIsDragged) {
  const Box slider = driver.find("jump.gravity");
  driver.send_button(slider.centre(), true);
  driver.send_key(SDL_SCANCODE_LEFT, true);
  driver.frames(8);
  EXPECT_EQ(driver.player().velocity.x, -250);
  driver.tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(driver.player().grounded);

  const double gravity = driver.tuning().jump.gravity;
  driver.send_key(SDL_SCANCODE_LEFT, false);
  driver.send_motion(slider.centre() + Vec2{40, 0});
  driver.frames(20);
  EXPECT_EQ(driver.player().velocity.x, 0);
  EXPECT_GT(driver.tuning().jump.gravity, gravity) << "the drag went on throughout";
}

TEST_F(Keyboard, LetsGoOfAllKeysWhenTheWindowLosesFocus) {
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  driver.frames(10);
  ASSERT_GT(driver.player().velocity.x, 0);
  driver.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  driver.frames(10);
  EXPECT_EQ(driver.player().velocity.x, 0);
}

TEST_F(Keyboard, MovesByPositionOnAzerty) {
  driver.send_key(SDL_SCANCODE_A, true, SDLK_q);
  driver.send_key(SDL_SCANCODE_W, true, SDLK_z);
  driver.frames(3);
  EXPECT_LT(driver.player().velocity.x, 0);
  EXPECT_LT(driver.player().velocity.y, 0);
}

TEST_F(Keyboard, GoesToATextFieldOnlyWhileItIsTypedIn) {
  driver.click("jump.coyote field");
  driver.tap(SDL_SCANCODE_SPACE);
  driver.tap(SDL_SCANCODE_P);
  EXPECT_TRUE(driver.player().grounded);
  EXPECT_FALSE(driver.bench().run().paused());
  driver.tap(SDL_SCANCODE_RETURN);
  driver.tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(driver.player().grounded);
}

TEST_F(Keyboard, NeverPressesAWidgetWithSpace) {
  driver.click("Overlay");
  driver.click("Trail");
  driver.tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(driver.app().ui().preferences.overlay.chosen(Layer::trail));
}

TEST_F(Keyboard, HidesThePanelsWithTabAndDoesNotStartTyping) {
  driver.tap(SDL_SCANCODE_TAB);
  EXPECT_EQ(driver.find("level").size(), (Vec2{1440, 900}));
  driver.tap(SDL_SCANCODE_TAB);
  driver.tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(driver.player().grounded);
}

TEST_F(Keyboard, PausesStepsAndRestarts) {
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  driver.tap(SDL_SCANCODE_P);
  const TickNumber paused_at = tick();
  driver.tap(SDL_SCANCODE_PERIOD);
  EXPECT_EQ(tick(), paused_at + 1);
  EXPECT_GT(driver.player().position.x, 73);
  driver.tap(SDL_SCANCODE_R);
  EXPECT_EQ(driver.player().position.x, 73);
}

TEST_F(Keyboard, LeavesAPausedWindowAtRest) {
  driver.frames(120);
  EXPECT_FALSE(driver.app().at_rest());
  driver.tap(SDL_SCANCODE_P);
  driver.frames(120);
  EXPECT_TRUE(driver.app().at_rest());
}

TEST(TextInput, IsOnOnlyInAField) {
  AppDriver driver({.level = "classic"});
  EXPECT_FALSE(SDL_IsTextInputActive());
  driver.tap(SDL_SCANCODE_F, KMOD_LCTRL);
  EXPECT_TRUE(SDL_IsTextInputActive());
  driver.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST(KeypadEnter, ChoosesInAMenuAndAltEnterDoesNot) {
  AppDriver driver({.level = "demo"}, {.workbench = {.play = true}});
  driver.tap(SDL_SCANCODE_ESCAPE);
  driver.tap(SDL_SCANCODE_RETURN, KMOD_LALT);
  EXPECT_TRUE(driver.bench().run().paused());
  driver.tap(SDL_SCANCODE_KP_ENTER);
  EXPECT_FALSE(driver.bench().run().paused());
}

TEST(ADroppedFuture, IsOfferedBackAndNeverDroppedByAltEnter) {
  AppDriver driver({.level = "classic"});
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  driver.frames(60);
  driver.send_key(SDL_SCANCODE_RIGHT, false);
  const History& history = driver.bench().run().history();
  const Fingerprints played = history.replay().fingerprints;
  driver.session().run.seek(20);
  driver.tap(SDL_SCANCODE_RETURN, KMOD_LALT);
  EXPECT_TRUE(history.replay().fingerprints == played);

  driver.tap(SDL_SCANCODE_RETURN);
  EXPECT_THAT(notices_of(driver.bench()), testing::EndsWith("later ticks. To undo that, press U."));
  const Fingerprints played_since = history.replay().fingerprints;
  driver.tap(SDL_SCANCODE_U);
  EXPECT_TRUE(history.replay().fingerprints == played);
  EXPECT_EQ(driver.bench().run().shown().tick(), 20);
  driver.tap(SDL_SCANCODE_U);
  EXPECT_TRUE(history.replay().fingerprints == played_since);
}

TEST(ADroppedFuture, OutlastsManySmallerDropsAndIsSafeFromShiftEnter) {
  AppDriver driver({.level = "classic"});
  driver.frames(100);
  jumplab::Run& run = driver.bench().run();
  const TickNumber whole = run.history().last_tick();
  run.seek(20);
  run.watch();
  driver.tap(SDL_SCANCODE_RETURN, KMOD_LSHIFT);
  ASSERT_EQ(run.history().last_tick(), whole);

  for (int drop = 0; drop < 12; ++drop) {
    run.seek(20);
    run.play_on();
    run.run_ticks(2);
  }
  for (int press = 0; press < 8; ++press) driver.tap(SDL_SCANCODE_U);
  EXPECT_EQ(run.history().last_tick(), whole);
}

}  // namespace
}  // namespace jumplab
