#include <gmock/gmock.h>

#include <set>

#include "session/project/project_loader.h"
#include "support/app_driver.h"
#include "support/notices.h"
#include "support/paths.h"

namespace jumplab {
namespace {

class ASharedFeel : public testing::Test {
 protected:
  // The designer's own files are gone by the time that it is opened.
  ASharedFeel() {
    const TempFolder theirs;
    Session designer(
        load_setup({.level = "demo", .tuning = theirs.write("heavy.toml", "jump.gravity = 3000")}));
    designer.opener.open_tuning("floaty", Slot::b);
    designer.preferences.presentation.shake = 0.25;
    designer.saver.shared_feel().act(path);
  }

  TempFolder folder;
  std::string path = folder / "try-me.jumplab";
};

TEST_F(ASharedFeel, HoldsTheLevelBothTuningsAndTheLook) {
  const LoadedProject shared = load_project(path);
  Level level = load_level({"demo"}).level();
  level.tuning = level.next = {};

  EXPECT_EQ(shared.tuning->file.tuning.jump.gravity, 3000);
  EXPECT_TRUE(shared.tuning_b->file.tuning == load_tuning({"floaty"}).file.tuning);
  EXPECT_TRUE(load_project_setup(shared, {}).level.level() == level);
  EXPECT_EQ(shared.project.presentation.shake, 0.25);
}

TEST_F(ASharedFeel, OpensAsAGameInWhichAKeySwapsFeelsThatHaveNoNames) {
  AppDriver driver({.level = "lab"});
  driver.session().opener.open_file(path);
  driver.frames(2);
  const Tuning first = driver.bench().simulation().tuning();
  ASSERT_TRUE(driver.bench().mode().in_game());
  EXPECT_TRUE(driver.says("Feel 1"));

  driver.tap(SDL_SCANCODE_B);
  EXPECT_TRUE(driver.says("Feel 2"));
  EXPECT_FALSE(driver.bench().simulation().tuning() == first);

  driver.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(driver.says("heavy") || driver.says("floaty"));
  driver.click("Reveal which feel is which choice");
  EXPECT_TRUE(
      driver.says(first.jump.gravity == 3000 ? "1 is A, and 2 is B" : "1 is B, and 2 is A"));
  EXPECT_TRUE(driver.says("A is \"heavy\", and B is \"floaty\"."));
}

TEST_F(ASharedFeel, AsksBeforeTabEndsTheTestAndIsThenExplained) {
  AppDriver driver({.level = "lab"});
  driver.session().opener.open_file(path);
  driver.tap(SDL_SCANCODE_TAB);
  EXPECT_TRUE(driver.says("End the blind test?"));
  driver.click("Go on testing choice");
  EXPECT_FALSE(driver.bench().run().paused() || driver.bench().blind_test()->revealed);

  driver.tap(SDL_SCANCODE_TAB);
  driver.click("Open the lab choice");
  EXPECT_TRUE(driver.bench().mode().is(Mode::lab));
  EXPECT_THAT(notices_of(driver.bench()), testing::HasSubstr("A is \"heavy\""));
}

TEST_F(ASharedFeel, OfOnePresetIsNamedByWhatDiffersAndShowsTheTimeOfEach) {
  Session designer(
      load_setup({.level = folder.write("a.toml",
                                        "size = [400, 200]\nspawn = [50, 150]\nsolids = [[0, 150, "
                                        "400, 50]]\ngoal = [300, 100, 20, 50]")}));
  designer.tuner.set_typed(*find_parameter("run.speed"), "200");
  designer.bench.change(&Document::swap_tunings);
  designer.saver.shared_feel().act(path);
  EXPECT_THAT(notices_of(designer.bench), testing::HasSubstr("A and B are the same"));
  designer.tuner.set_typed(*find_parameter("run.speed"), "400");
  designer.saver.shared_feel().act(path);

  AppDriver driver({.level = "lab"});
  driver.session().opener.open_file(path);
  EXPECT_EQ(what_differs(driver.bench().document().tunings()),
            "run.speed is 200 in A, and 400 in B.");
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  driver.frames(160);
  EXPECT_TRUE(driver.says("Best with feel 2") && driver.says("none yet"));
  driver.session().modes.swap_feels();
  driver.session().modes.play_again();
  driver.frames(160);
  const auto [first, second] = driver.bench().blind_test()->times;
  EXPECT_NE(first.value(), second.value());
}

TEST(ThePresetMenuOfAProject, LeadsBackToItsTuning) {
  const TempFolder folder;
  folder.write("knight.toml", "jump.gravity = 777");
  AppDriver driver({.level = "lab"});
  driver.session().opener.open_file(
      folder.write("a.jumplab", "tuning = 'knight.toml'\nlevels = ['lab']"));
  driver.frames(2);
  driver.choose("Preset", "ice");
  driver.choose("Preset", "knight");
  EXPECT_EQ(driver.tuning().jump.gravity, 777);
}

TEST_F(ASharedFeel, StartsWithEitherTuning) {
  std::set<Slot> firsts;
  for (int opening = 0; opening < 64 && firsts.size() < 2; ++opening) {
    Session session(load_setup({.level = "classic"}));
    session.opener.open_file(path);
    firsts.insert(session.bench.document().tunings().open_slot());
  }
  EXPECT_EQ(firsts.size(), 2U);
}

TEST_F(ASharedFeel, KeepsItsLevelWhenItIsSavedElsewhereAsAProject) {
  Session session(load_setup({.level = "classic"}));
  session.opener.open_file(path);
  const TempFolder elsewhere;
  ASSERT_TRUE(session.saver.project().act(elsewhere / "mine.jumplab"));

  const auto setup = load_project_setup(load_project(elsewhere / "mine.jumplab"), {});
  EXPECT_TRUE(setup.level.level() == session.bench.document().level().level());
  EXPECT_EQ(setup.tuning.file.tuning.jump.gravity, 3000);
}

TEST_F(ASharedFeel, KeepsNamesThatHaveDotsInThem) {
  Session designer(
      load_setup({.level = "lab", .tuning = folder.write("v1.2.toml", "jump.speed = 1")}));
  designer.opener.open_tuning(folder.write("v1.3.toml", "jump.speed = 2"), Slot::b);
  designer.saver.shared_feel().act(folder / "dots.jumplab");

  const Project shared = load_project(folder / "dots.jumplab").project;
  EXPECT_EQ(shared.tuning.name + " " + shared.tuning_b.name, "v1.2 v1.3");
}

TEST_F(ASharedFeel, HasALevelOnceHoweverOftenItIsNamed) {
  EXPECT_EQ(load_project(
                folder.write("a.jumplab", "levels = ['a', 'a']\nfiles = [{name = 'a', text = ''}]"))
                .members.size(),
            1U);
}

}  // namespace
}  // namespace jumplab
