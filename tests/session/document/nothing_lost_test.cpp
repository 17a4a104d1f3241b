#include <gmock/gmock.h>

#include "files/formats/setting_text.h"
#include "session/workbench/workbench.h"
#include "support/dice.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class NothingLost : public testing::Test {
 protected:
  std::unique_ptr<Workbench> open_window() const {
    return std::make_unique<Workbench>(load_setup({.level = "classic"}),
                                       WorkbenchOptions{.user_folder = user});
  }
  static void set_in(Workbench& window, std::string_view setting) {
    window.set(parse_setting(setting, {}));
    window.tend_files({});
  }
  void set(std::string_view setting) { set_in(*bench, setting); }
  void wait_a_second() {
    for (int step = 0; step < 5; ++step) bench->tend_files(std::chrono::milliseconds(200));
  }
  // As editors do, with a time that no earlier save has.
  void save_elsewhere(std::string_view name, std::string_view text) {
    std::filesystem::rename(folder.write("swap", text), folder / name);
    std::filesystem::last_write_time(
        folder / name, std::filesystem::file_time_type(std::chrono::seconds(++saves)));
    wait_a_second();
  }
  double speed() const { return bench->simulation().tuning().jump.speed; }

  TempFolder folder;
  UserFolder user{folder.path() / "config"};
  std::unique_ptr<Workbench> bench = open_window();
  int saves = 0;
};

TEST_F(NothingLost, ADragIsOneStepToUndo) {
  set("jump.speed=100");
  bench->set_dragging(true);
  for (const char* setting : {"jump.speed=200", "jump.speed=300"}) set(setting);
  bench->set_dragging(false);
  bench->undo();
  EXPECT_EQ(speed(), 100);
  bench->redo();
  EXPECT_EQ(speed(), 300);
}

TEST_F(NothingLost, AnyRunOfChangesUndoesToTheStartAndRedoesToTheEnd) {
  Dice dice(1);
  for (int step = 0; step < 200; ++step) {
    const Parameter& parameter =
        parameters()[static_cast<std::size_t>(dice.below(static_cast<int>(parameters().size())))];
    bench->set({&parameter, dice.value(parameter)});
    if (dice.chance(0.2)) bench->swap_tunings();
    if (dice.chance(0.1)) bench->open_tuning("ice");
    if (dice.chance(0.05)) bench->stop_comparing();
  }
  const Tuning last = bench->document().tuning();
  while (!bench->document().undo_label().empty()) bench->undo();
  EXPECT_TRUE(bench->simulation().tuning() == Tuning());
  EXPECT_FALSE(bench->document().has_unsaved_work());
  while (!bench->document().redo_label().empty()) bench->redo();
  EXPECT_TRUE(bench->simulation().tuning() == last);
}

TEST_F(NothingLost, UndoingPastASaveLeavesUnsavedChanges) {
  set("jump.speed=100");
  bench->save_tuning(folder / "a.toml");
  bench->undo();
  EXPECT_EQ(speed(), 660);
  EXPECT_TRUE(bench->document().draft().modified());
  EXPECT_EQ(bench->document().draft().saved.origin.name, "a.toml");
}

TEST_F(NothingLost, SwappingKeepsBothTuningsAndTheGhostPlaysTheOther) {
  set("jump.speed=100");
  bench->swap_tunings();
  EXPECT_FALSE(bench->run().ghost()) << "while the two are the same";
  bench->open_tuning("floaty");
  EXPECT_EQ(bench->run().ghost().value().tuning().jump.speed, 100);
  EXPECT_TRUE(bench->document().tunings().set_aside().empty());
  bench->swap_tunings();
  EXPECT_EQ(speed(), 100);
  EXPECT_TRUE(bench->run().ghost().value().tuning() == preset("floaty"));
}

TEST_F(NothingLost, UnsavedWorkIsOfferedBackUntilItIsSavedOrDiscarded) {
  set("jump.speed=100");
  bench->open_tuning("celeste");
  bench->swap_tunings();
  set("jump.speed=200");
  bench.reset();
  open_window()->answer(1);  // Not now.

  bench = open_window();
  EXPECT_THAT(bench->messages().question()->text,
              HasSubstr(R"("celeste" (jump.speed) and "default")"));
  bench->answer(0);
  const Tunings& tunings = bench->document().tunings();
  EXPECT_EQ(speed(), 200);
  EXPECT_EQ(tunings.open_slot(), Slot::b);
  EXPECT_TRUE(tunings.other().value().current == preset("celeste"));
  EXPECT_EQ(tunings.set_aside().at(0).current.jump.speed, 100);

  bench.reset();
  open_window()->answer(2);  // Discard.
  EXPECT_EQ(open_window()->messages().question(), nullptr);
}

TEST_F(NothingLost, UndoingARestoreKeepsTheWorkAsADraft) {
  set("jump.speed=100");
  bench.reset();
  bench = open_window();
  bench->answer(0);
  bench->undo();
  EXPECT_EQ(bench->document().tunings().set_aside().at(0).current.jump.speed, 100);
}

TEST_F(NothingLost, ChangesToDifferentValuesHereAndInTheFileAreBothKept) {
  bench->open_file(folder.write("a.toml", "jump.speed = 100"));
  set("jump.speed=150");
  save_elsewhere("a.toml", "jump.speed = 100\nrun.speed = 5");
  EXPECT_TRUE(bench->simulation().tuning() == tuned("jump.speed=150; run.speed=5"));
}

TEST_F(NothingLost, SavedWorkLeavesNothingToRecover) {
  set("jump.speed=100");
  ASSERT_TRUE(bench->save_tuning(user.presets() / "mine.toml"));
  bench->tend_files({});
  bench.reset();
  EXPECT_TRUE(std::filesystem::is_empty(user.recovery()));
}

TEST_F(NothingLost, TwoWindowsKeepTheirWorkApart) {
  set("jump.speed=100");
  auto second = open_window();
  EXPECT_EQ(second->messages().question(), nullptr) << "the first is still open";
  set_in(*second, "jump.speed=200");
  second.reset();
  bench.reset();

  bench = open_window();
  EXPECT_EQ(open_window()->messages().question(), nullptr) << "they are on offer elsewhere";
  bench->answer(0);
  bench->answer(0);
  EXPECT_EQ(speed() + bench->document().tunings().set_aside().at(0).current.jump.speed, 300);
}

TEST_F(NothingLost, ARecoveryFileThatDoesNotLoadIsReportedAndLeft) {
  make_folder(user.recovery());
  save_file(user.recovery() / "a.toml", "format = 2");
  EXPECT_THAT(open_window()->notice().value().text, HasSubstr("newer"));
  EXPECT_EQ(bytes_of(user.recovery() / "a.toml"), "format = 2");
}

TEST_F(NothingLost, QuittingIsUnsafeIfTheWorkCannotBeKept) {
  folder.write("config", "a file in the way");
  set("jump.speed=100");
  EXPECT_THAT(bench->notice().value().text, HasSubstr("would not survive"));
  EXPECT_FALSE(bench->make_safe_to_quit());
}

TEST_F(NothingLost, ATuningReloadsAndABrokenSaveKeepsTheLastGoodValues) {
  bench->open_file(folder.write("a.toml", "jump.speed = 100"));
  save_elsewhere("a.toml", "jump.speed = 200");
  EXPECT_EQ(speed(), 200);
  save_elsewhere("a.toml", "jump.sped = 300");
  EXPECT_EQ(speed(), 200);
  EXPECT_THAT(bench->notice().value().text, HasSubstr("a.toml:1: jump.sped"));
  save_elsewhere("a.toml", "jump.speed = 300");
  EXPECT_EQ(speed(), 300);
  EXPECT_FALSE(bench->document().has_unsaved_work());
}

TEST_F(NothingLost, AHalfWrittenFileIsNotTakenForTheNewOne) {
  bench->open_file(folder.write("a.toml", "jump.speed = 100"));
  folder.write("a.toml", "");
  bench->tend_files(std::chrono::seconds(1));
  EXPECT_EQ(speed(), 100);
}

TEST_F(NothingLost, AReloadAsksBeforeReplacingUnsavedChanges) {
  bench->open_file(folder.write("a.toml", "jump.speed = 100"));
  set("jump.speed=150");
  save_elsewhere("a.toml", "jump.speed = 200");
  EXPECT_EQ(speed(), 150);
  bench->answer(1);  // Keep mine.
  wait_a_second();
  EXPECT_EQ(bench->messages().question(), nullptr);
  save_elsewhere("a.toml", "jump.speed = 300");
  bench->answer(0);
  EXPECT_EQ(speed(), 300);
  bench->undo();
  EXPECT_EQ(speed(), 150);
}

TEST_F(NothingLost, ALevelReloadsWithThePlayerWhereTheyWereAndThePastIntact) {
  bench->open_file(
      folder.write("a.toml", "size = [900, 400]\nspawn = [50, 300]\nsolids = [[0, 300, 900, 9]]"));
  bench->apply(PlacePlayer{{500, 300}});
  bench->run_ticks(20);
  bench->run().seek(10);
  save_elsewhere("a.toml", "size = [800, 400]\nspawn = [50, 300]\nsolids = [[0, 300, 900, 9]]");
  EXPECT_EQ(bench->run().history().last_tick(), 20);
  bench->run().play_on();
  bench->advance({});
  EXPECT_EQ(bench->simulation().level().size.x, 800);
  EXPECT_EQ(bench->simulation().player().position, (Vec2{500, 300}));
  EXPECT_TRUE(verify(bench->run().history().replay()).same());
}

}  // namespace

}  // namespace jumplab
