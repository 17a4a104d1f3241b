#include <gmock/gmock.h>

#include "support/app_driver.h"
#include "support/paths.h"

namespace jumplab {
namespace {

class OnAWebPage : public testing::Test {
 protected:
  AppOptions options() {
    AppOptions options;
    options.workbench.way_of_work = Worker::Way::in_slices;
    options.workbench.page = WebPage{[this](WebPage::Pick pick) { picked = pick; },
                                     [this](const Path&, const std::vector<Path>& files) {
                                       downloaded.clear();
                                       for (const Path& file : files) {
                                         downloaded.push_back(file.filename().string());
                                       }
                                     }};
    return options;
  }

  std::optional<WebPage::Pick> picked;
  std::vector<std::string> downloaded;
  TempFolder folder;
  AppDriver driver{{.level = "lab"}, options()};
};

TEST_F(OnAWebPage, OpenAsksTheBrowser) {
  driver.tap(SDL_SCANCODE_O, KMOD_CTRL);
  EXPECT_EQ(picked, WebPage::Pick::files);
  driver.choose("File", "Open a folder…");
  EXPECT_EQ(picked, WebPage::Pick::folder);
}

TEST_F(OnAWebPage, WhatIsSavedIsDownloadedWithAllThatItNeeds) {
  using testing::UnorderedElementsAre;
  Saver& saver = driver.session().saver;
  driver.frames(3);

  saver.tuning().act(folder / "hero.toml");
  EXPECT_THAT(downloaded, UnorderedElementsAre("hero.toml"));
  saver.project().act(folder / "game.jumplab");
  EXPECT_THAT(downloaded, UnorderedElementsAre("hero.toml", "game.jumplab"));
  saver.test().act(folder / "a.tape");
  EXPECT_THAT(downloaded, UnorderedElementsAre("a.tape", "a.level.toml", "a.tuning.toml"));
  saver.kit(Engine::godot4, 16, false).act(folder / "kit");
  EXPECT_THAT(downloaded, testing::IsSupersetOf({"README.md", "controller.gd"}));
}

TEST_F(OnAWebPage, NoShortcutIsOneThatBrowsersKeep) {
  for (const auto& [id, keys] : driver.session().shell.shortcuts) {
    EXPECT_THAT(keys, testing::Not(testing::AnyOf("Ctrl+N", "Ctrl+T", "Ctrl+W", "Ctrl+Q", "Ctrl+R",
                                                  "Ctrl+L", "F5", "F11", "F12")))
        << command(id).help;
  }
  driver.tap(SDL_SCANCODE_B, KMOD_CTRL);
  EXPECT_TRUE(driver.bench().mode().editing());
}

TEST_F(OnAWebPage, ReachGoesOnOnlyInSlicesAndFollowsAChangeOfMind) {
  Session& session = driver.session();
  driver.click("Reach tab");
  for (int slice = 0; slice < 5; ++slice) ASSERT_TRUE(session.advance_searches());
  EXPECT_EQ(session.reach.answer(), nullptr);

  session.opener.open_tuning("floaty");
  driver.frames(1);
  while (session.reach.worker().busy()) {
    ASSERT_TRUE(session.advance_searches() || !session.reach.worker().busy());
  }
  EXPECT_TRUE(session.reach.answer()->query.tuning == driver.tuning());
}

}  // namespace
}  // namespace jumplab
