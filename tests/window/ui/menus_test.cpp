#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "support/app_driver.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class Menus : public testing::Test {
 protected:
  void set(std::string_view setting) { driver.session().tuner.set(parse_setting(setting, {})); }

  TempFolder folder;
  AppDriver driver{{.level = "classic"}};
};

TEST_F(Menus, OpenEveryLevelAndPreset) {
  ASSERT_GT(built_in_levels().size(), 1U);
  ASSERT_GT(built_in_presets().size(), 1U);
  for (const CatalogueEntry& level : built_in_levels()) {
    driver.choose("Level", level.name);
    EXPECT_EQ(driver.bench().document().level().origin.name(), level.name);
  }
  for (const View view : {View::side, View::top}) {
    for (const CatalogueEntry& entry : presets_for(view)) {
      driver.choose("Preset", entry.name);
      EXPECT_TRUE(driver.bench().simulation().tuning() == preset(entry.name)) << entry.name;
    }
  }
}

TEST_F(Menus, OfferUnsavedChangesBack) {
  set("jump.speed=500");
  driver.choose("Preset", "ice");
  driver.choose("Preset", "default (draft 1)");
  EXPECT_TRUE(driver.tuning() == tuned("jump.speed=500"));
}

TEST_F(Menus, ChangeTheUiScale) {
  driver.choose("View", "UI scale 150%");
  EXPECT_EQ(driver.find("jump.gravity").height(), 24);
}

TEST_F(Menus, SaveUnderATypedPathAndThenWithoutAsking) {
  driver.tap(SDL_SCANCODE_S, KMOD_LCTRL);
  driver.type(folder / "mine");
  set("jump.speed=500");
  driver.tap(SDL_SCANCODE_S, KMOD_LCTRL);
  EXPECT_EQ(preset(folder / "mine.toml").jump.speed, 500);
}

TEST_F(Menus, AskBeforeReplacingAnotherFile) {
  const std::string path = folder.write("theirs.toml", "precious");
  driver.choose("File", "Save tuning as…");
  driver.type(path);
  EXPECT_EQ(bytes_of(path), "precious");
  driver.click("Replace button");
  EXPECT_THAT(bytes_of(path), testing::StartsWith("format = 1"));
}

TEST_F(Menus, AskBeforeReplacingTheOpenFileOnceItHasChangedOnDisk) {
  const std::string path = folder.write("mine.toml", "[jump]\nspeed = 480");
  driver.session().opener.open_file(path);
  folder.write("mine.toml", "[jump]\nspeed = 4 80");
  EXPECT_FALSE(driver.session().opener.open_file(path));
  driver.tap(SDL_SCANCODE_S, KMOD_LCTRL);
  EXPECT_EQ(bytes_of(path), "[jump]\nspeed = 4 80");
  EXPECT_TRUE(driver.shows("Replace button"));
}

TEST_F(Menus, SaveAValueThatIsStillBeingTyped) {
  driver.session().saver.tuning().act(folder / "mine.toml");
  driver.click("jump.speed field");
  driver.send({.text = {.type = SDL_TEXTINPUT, .text = "55"}});
  driver.frames(2);
  driver.tap(SDL_SCANCODE_S, KMOD_LCTRL);
  EXPECT_EQ(preset(folder / "mine.toml").jump.speed, 55);
}

TEST_F(Menus, CloseOnEscape) {
  driver.click("Preset menu");
  ASSERT_TRUE(driver.shows("ice item"));
  driver.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(driver.shows("ice item"));
}

TEST_F(Menus, GoOnQuittingOnceTheChangesAreSaved) {
  set("jump.speed=500");
  driver.tap(SDL_SCANCODE_Q, KMOD_LCTRL);
  driver.click("Save… button");
  driver.type(folder / "mine.toml");
  EXPECT_TRUE(driver.app().quitting());
  EXPECT_EQ(preset(folder / "mine.toml").jump.speed, 500);
}

TEST_F(Menus, KeepTheOpenDialogUpUntilThePathIsRight) {
  driver.tap(SDL_SCANCODE_O, KMOD_LCTRL);
  driver.type(folder / "missing.toml");
  EXPECT_TRUE(driver.shows("Open button"));
  driver.type(folder.write("fast.toml", "[run]\nspeed = 700"));
  EXPECT_FALSE(driver.shows("Open button"));
  EXPECT_EQ(driver.tuning().run.speed, 700);
}

TEST_F(Menus, ListTheKeysOnF1) {
  driver.tap(SDL_SCANCODE_F1);
  EXPECT_TRUE(driver.shows("Close button"));
  driver.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(driver.shows("Close button"));
}

TEST_F(Menus, AskBeforeQuittingWithUnsavedChanges) {
  set("jump.speed=500");
  driver.send({.type = SDL_QUIT});
  driver.frames(5);
  EXPECT_FALSE(driver.app().quitting());
  driver.click("Quit anyway button");
  EXPECT_TRUE(driver.app().quitting());
}

}  // namespace
}  // namespace jumplab
