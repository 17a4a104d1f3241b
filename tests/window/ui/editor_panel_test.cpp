#include <gmock/gmock.h>

#include "support/app_driver.h"
#include "support/paths.h"

namespace jumplab {
namespace {

class EditorPanelTest : public testing::Test {
 protected:
  Vec2 on_screen(Vec2 point) { return driver.app().ui().camera.projection().to_screen(point); }
  const Level& level() { return driver.session().editor.level(); }

  TempFolder folder;
  AppDriver driver{{.level = "classic"}, {.workbench = {.user_folder = UserFolder{folder.path()}}}};
};

TEST_F(EditorPanelTest, TakesExactNumbersAndKeys) {
  driver.tap(SDL_SCANCODE_E);
  driver.click("Pixels button");
  driver.click("Select tool");
  driver.click(on_screen({190, 288}));
  driver.click("Size field");
  driver.type("100,5");
  driver.tap(SDL_SCANCODE_UP);
  EXPECT_EQ(level().solids.at(4), (Rect{120, 264, 100.5, 16}));
  driver.click("Level size field");
  driver.type("1000");
  driver.click("top view");
  EXPECT_EQ(level().size.x, 1000);
  EXPECT_EQ(level().view, View::top);
  driver.tap(SDL_SCANCODE_DELETE);
  EXPECT_EQ(level().solids.size(), 6U);
}

TEST_F(EditorPanelTest, HandsInWhatWasTypedBeforeAClickSelectsSomethingElse) {
  driver.tap(SDL_SCANCODE_E);
  driver.click("Pixels button");
  driver.click("Select tool");
  driver.click(on_screen({190, 288}));
  driver.click("Size field");
  driver.send({.text = {.type = SDL_TEXTINPUT, .text = "55"}});
  driver.frames(2);
  driver.click(on_screen({400, 222}));
  EXPECT_EQ(level().solids.at(4).width, 55);
  EXPECT_EQ(level().solids.at(5).width, 130);
}

TEST_F(EditorPanelTest, PlaysFromThePointer) {
  driver.tap(SDL_SCANCODE_E);
  driver.send_motion(on_screen({400, 150}));
  driver.frames(2);
  driver.tap(SDL_SCANCODE_E, KMOD_LSHIFT);
  driver.frames(60);
  EXPECT_NEAR(driver.player().position.x, 400, 1);
  EXPECT_EQ(driver.player().position.y, 214);
}

TEST_F(EditorPanelTest, OffersAMapsRolesOnceAndTakesAChange) {
  const Path map = source_path("tests/data/maps/room.tmx");
  driver.session().opener.open_file(map);
  driver.frames(3);
  driver.click("See the guesses button");
  driver.frames(3);
  driver.choose("Background", "one-way");
  EXPECT_EQ(driver.bench().simulation().level().one_ways.size(), 2U);
  driver.session().opener.open_file(map);
  driver.frames(3);
  EXPECT_FALSE(driver.shows("See the guesses button"));
}

TEST_F(EditorPanelTest, AddsChangesAndRemovesAZonesValues) {
  driver.tap(SDL_SCANCODE_E);
  driver.click("Zone tool");
  driver.click(on_screen({560, 60}));

  driver.click("Values field");
  driver.type("jump.air_jumps 3");
  ASSERT_EQ(level().zones.at(0).set.size(), 1U);
  driver.click("jump.air_jumps zone field");
  driver.type("5");
  EXPECT_TRUE(level().zones.at(0).set.at(0).value == Value(5));
  driver.click("jump.air_jumps zone field");
  driver.type(" ");
  EXPECT_TRUE(level().zones.at(0).set.empty());
}

TEST_F(EditorPanelTest, TurnsAMoversTravelIntoAPathAndBack) {
  driver.tap(SDL_SCANCODE_E);
  driver.click("Mover tool");
  driver.click(on_screen({560, 60}));
  const Mover drawn = level().movers.at(0);

  driver.click("Add a stop button");
  EXPECT_EQ(level().movers.at(0).path.size(), 2U);
  driver.click("Remove the last button");
  EXPECT_TRUE(level().movers.at(0) == drawn);
}

}  // namespace

}  // namespace jumplab
