#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "support/app_driver.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"
#include "support/virtual_pad.h"

namespace jumplab {
namespace {

// A ledge, a drop, a coin and the goal, all by holding right.
class AGame : public testing::Test {
 protected:
  void open(std::vector<Setting> settings = {}) {
    const Level level{.name = "Short",
                      .size = {900, 500},
                      .spawn = {100, 300},
                      .solids = {{0, 300, 200, 200}, {0, 400, 900, 100}},
                      .coins = {{450, 390}},
                      .goal = Rect{500, 0, 40, 400},
                      .tuning = {"default"},
                      .next = {"demo"}};
    driver.reset();
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    driver.emplace(SetupRequest{.level = folder.write("short.toml", write_level(level)),
                                .settings = std::move(settings)},
                   AppOptions{.workbench = {.user_folder = UserFolder{folder.path()}, .play = true},
                              .devices = true});
  }
  Mode mode() { return driver->bench().mode().now(); }
  void run_to_the_end(int wait = 0) {
    if (wait > 0) driver->tap(SDL_SCANCODE_DOWN);
    driver->frames(wait);
    driver->send_key(SDL_SCANCODE_RIGHT, true);
    for (int frame = 0; frame < 600 && mode() != Mode::finished; ++frame) driver->frames(1);
    driver->send_key(SDL_SCANCODE_RIGHT, false);
    driver->tap(SDL_SCANCODE_SPACE);  // A last jump must not skip the end screen.
    driver->frames(60);
  }
  void jump_late() {
    driver->send_key(SDL_SCANCODE_RIGHT, true);
    while (driver->player().grounded) driver->frames(1);
    driver->frames(2);
    driver->tap(SDL_SCANCODE_SPACE);
  }
  std::string best_file() { return bytes_of(folder / "best/short-001.replay"); }

  TempFolder folder;
  std::optional<AppDriver> driver;
};

TEST_F(AGame, KeepsOnlyTheBestTimeAndRacesItsGhostAfterARestart) {
  open();
  run_to_the_end(30);
  EXPECT_TRUE(driver->says("Your first time") && driver->says("1 / 1"));
  const std::string first = best_file();
  driver->click("Again choice");
  run_to_the_end(60);
  EXPECT_TRUE(driver->says("behind your best"));
  EXPECT_EQ(best_file(), first);

  open();
  driver->tap(SDL_SCANCODE_DOWN);
  driver->frames(60);
  EXPECT_TRUE(driver->says("best") && driver->says("Best 0:02"));
  driver->tap(SDL_SCANCODE_R);
  run_to_the_end();
  EXPECT_TRUE(driver->says("A new best"));
  EXPECT_NE(best_file(), first);
  EXPECT_EQ(run_jumplab({"verify", folder / "best/short-001.replay"}).status, 0);
}

TEST_F(AGame, KeepsABestTimeForEachTuningAndLeavesABrokenFileAlone) {
  make_folder(folder / "best");
  folder.write("best/short-001.replay", "broken");
  open();
  run_to_the_end();
  open({{find_parameter("run.speed"), 300.0}});
  EXPECT_FALSE(driver->bench().game().best());
  run_to_the_end();
  EXPECT_EQ(best_file(), "broken");
  EXPECT_TRUE(path_exists(folder / "best/short-003.replay"));
}

TEST_F(AGame, CountsACoyoteSaveAndWithTheSwitchOffTheMiss) {
  open();
  jump_late();
  EXPECT_TRUE(driver->says("Coyote time saved you"));
  run_to_the_end();
  EXPECT_TRUE(driver->says("once"));

  driver->click("Again choice");
  driver->tap(SDL_SCANCODE_ESCAPE);
  driver->click("Coyote time, buffer and pit grace choice");
  driver->click("Restart choice");
  jump_late();
  EXPECT_GT(driver->player().velocity.y, 0);
  driver->frames(8);
  EXPECT_TRUE(driver->says("Coyote time would have saved you"));
  EXPECT_TRUE(driver->bench().game().counts());
  EXPECT_EQ(driver->tuning(), Tuning()) << "the open tuning is not touched";
}

TEST_F(AGame, OpensTheLabOnTheSpotAndCallsItPracticeOnlyIfThatWasPlayedIn) {
  open();
  jump_late();
  const Player player = driver->player();
  EXPECT_FALSE(driver->shows("Tune tab"));
  driver->tap(SDL_SCANCODE_TAB);
  EXPECT_TRUE(driver->shows("Tune tab"));
  EXPECT_EQ(driver->player(), player);
  driver->tap(SDL_SCANCODE_TAB);
  EXPECT_TRUE(driver->bench().game().counts());

  driver->tap(SDL_SCANCODE_TAB);
  driver->tap(SDL_SCANCODE_COMMA);
  driver->click("Back to the game button");
  run_to_the_end();
  EXPECT_TRUE(driver->says("the time is not kept"));
  EXPECT_FALSE(path_exists(folder / "best"));
}

TEST_F(AGame, StartsItsClockAtTheFirstTouchAndTakesAKeyHeldFromTheMenu) {
  open();
  driver->frames(100);
  EXPECT_TRUE(driver->says("0:00.00"));
  EXPECT_EQ(driver->bench().simulation().world().tick, 1);
  driver->tap(SDL_SCANCODE_ESCAPE);
  driver->tap(SDL_SCANCODE_UP);
  driver->tap(SDL_SCANCODE_DOWN);
  driver->send_key(SDL_SCANCODE_RIGHT, true);
  driver->tap(SDL_SCANCODE_RETURN);
  EXPECT_GT(driver->player().velocity.x, 0);
  EXPECT_TRUE(driver->player().grounded) << "Up in the menu is no jump";
}

TEST_F(AGame, SurvivesALookAtTheEditorAndAStepBackAfterTheGoal) {
  open();
  jump_late();
  for (const SDL_Scancode key :
       {SDL_SCANCODE_TAB, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_TAB}) {
    driver->tap(key);
  }
  EXPECT_GT(driver->player().position.x, 200);
  run_to_the_end();
  for (const SDL_Scancode key : {SDL_SCANCODE_TAB, SDL_SCANCODE_COMMA, SDL_SCANCODE_TAB}) {
    driver->tap(key);
  }
  EXPECT_TRUE(driver->says("Your first time"));
}

TEST_F(AGame, AsksWhichTuningAndKeepsTheChangedOne) {
  open({{find_parameter("run.speed"), 300.0}});
  run_to_the_end();
  driver->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(mode(), Mode::choosing_tuning);
  driver->tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(driver->says("The Meadow") && driver->bench().game().counts());
  EXPECT_EQ(driver->tuning(), preset("meadow"));
  EXPECT_EQ(driver->bench().document().tunings().set_aside().size(), 1U);
}

TEST_F(AGame, HasEveryMenuWithinReachOfAPad) {
  open();
  const VirtualPad pad;
  const auto press = [&](SDL_GameControllerButton button, int times = 1) {
    for (int step = 0; step < 2 * times; ++step) {
      driver->frames(2);
      pad.hold(button, step % 2 == 0);
    }
    driver->frames(2);
  };
  press(SDL_CONTROLLER_BUTTON_START);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 3);
  press(SDL_CONTROLLER_BUTTON_A);
  pad.tilt(-1);
  driver->frames(20);
  pad.tilt(0);
  EXPECT_DOUBLE_EQ(driver->app().ui().preferences.presentation.volume, 0.4);
  press(SDL_CONTROLLER_BUTTON_DPAD_UP, 2);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 4);
  press(SDL_CONTROLLER_BUTTON_A);
  press(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_TRUE(driver->says("Space  ·  Y"));
  press(SDL_CONTROLLER_BUTTON_B, 3);
  EXPECT_TRUE(driver->player().grounded);
  press(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_FALSE(driver->player().grounded);
  run_to_the_end();
  press(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(driver->bench().simulation().level().name, "The Meadow");
}

TEST(Demo, LeadsFromTheLabThroughItsCoursesEachWithItsTuning) {
  AppDriver driver({.level = "lab"});
  driver.click("Play the demo button");
  for (const char* course : {"demo", "dungeon", "summit", "hills"}) {
    driver.session().modes.play_again();
    driver.bench().run().play(load_tape({course}).tape);
    for (int second = 0; second < 200 && driver.bench().mode().now() != Mode::finished; ++second) {
      driver.bench().run_ticks(60);
    }
    ASSERT_EQ(driver.bench().mode().now(), Mode::finished) << course;
    EXPECT_FALSE(driver.bench().game().counts()) << "a tape played it";
    driver.frames(65);
    driver.tap(SDL_SCANCODE_RETURN);
  }
  EXPECT_EQ(driver.bench().document().level().origin.name(), "demo");
}

TEST(Shot, OfEachSceneryComesOutAtAnySize) {
  const TempFolder folder;
  for (const char* course : {"demo", "dungeon", "summit"}) {
    EXPECT_EQ(run_jumplab({"shot", course, "--size", "1200x750", "-o", folder / "shot.png"}).status,
              0);
  }
}

}  // namespace

}  // namespace jumplab
