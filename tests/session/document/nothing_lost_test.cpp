#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "files/storage/save_file.h"
#include "session/commands/commands.h"
#include "session/workbench/session.h"
#include "support/any_tuning.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class NothingLost : public testing::Test {
 protected:
  std::unique_ptr<Session> open_window() const {
    return std::make_unique<Session>(load_setup({.level = "classic"}),
                                     WorkbenchOptions{.user_folder = user});
  }
  static void set_in(Session& window, std::string_view setting) {
    window.tuner.set(parse_setting(setting, {}));
    window.tend_files({});
  }
  void set(std::string_view setting) { set_in(*session, setting); }
  void wait_a_second() {
    for (int step = 0; step < 5; ++step) session->tend_files(std::chrono::milliseconds(200));
  }
  // As editors do, with a time that no earlier save has.
  void save_elsewhere(std::string_view name, std::string_view text) {
    std::filesystem::rename(folder.write("swap", text), folder / name);
    std::filesystem::last_write_time(
        folder / name, std::filesystem::file_time_type(std::chrono::seconds(++saves)));
    wait_a_second();
  }
  double speed() const { return session->bench.simulation().tuning().jump.speed; }

  TempFolder folder;
  UserFolder user{folder.path() / "config"};
  std::unique_ptr<Session> session = open_window();
  int saves = 0;
};

TEST_F(NothingLost, ADragIsOneStepToUndo) {
  set("jump.speed=100");
  session->set_dragging(true);
  for (const char* setting : {"jump.speed=200", "jump.speed=300"}) set(setting);
  session->set_dragging(false);
  command(CommandId::undo).carry_out(*session);
  EXPECT_EQ(speed(), 100);
  command(CommandId::redo).carry_out(*session);
  EXPECT_EQ(speed(), 300);
}

// A setting, and then perhaps other things that undo takes back.
struct TuningEdit {
  Setting setting;
  bool swaps = false;
  bool opens_ice = false;
  bool stops_comparing = false;
};

std::ostream& operator<<(std::ostream& out, const TuningEdit& edit) {
  const Parameter& parameter = *edit.setting.parameter;
  return out << parameter.key << " = " << value_text(parameter, edit.setting.value)
             << (edit.swaps ? ", swap" : "") << (edit.opens_ice ? ", open ice" : "")
             << (edit.stops_comparing ? ", stop comparing" : "");
}

std::vector<TuningEdit> any_tuning_edits() {
  return draw::list(200, [] {
    return TuningEdit{any_setting(), draw::chance(0.2), draw::chance(0.1), draw::chance(0.05)};
  });
}

TEST_F(NothingLost, AnyRunOfChangesUndoesToTheStartAndRedoesToTheEnd) {
  int changed = 0;
  for_all(5, [&] {
    session = open_window();
    for (const TuningEdit& edit : draw::shown("edits", item_lines<TuningEdit>, any_tuning_edits)) {
      session->tuner.set(edit.setting);
      if (edit.swaps) command(CommandId::swap_tunings).carry_out(*session);
      if (edit.opens_ice) session->opener.open_tuning("ice");
      if (edit.stops_comparing) command(CommandId::stop_comparing).carry_out(*session);
    }
    const Tuning last = session->bench.document().tuning();
    changed += last == Tuning() ? 0 : 1;
    while (!session->bench.document().undo_label().empty()) {
      command(CommandId::undo).carry_out(*session);
    }
    EXPECT_TRUE(session->bench.simulation().tuning() == Tuning());
    EXPECT_FALSE(session->bench.document().has_unsaved_work());
    while (!session->bench.document().redo_label().empty()) {
      command(CommandId::redo).carry_out(*session);
    }
    EXPECT_TRUE(session->bench.simulation().tuning() == last);
  });
  EXPECT_GT(changed, 0);
}

TEST_F(NothingLost, AFileThatIsNotUtf8IsNamedWhenItIsOpenedReloadedAndCopied) {
  const auto notice = [&] { return notices_of(session->bench); };
  session->opener.open_file(folder.write("l.toml", "size = [99, 99]\nspawn = [9, 9]\n# \xE9"));
  EXPECT_THAT(notice(), HasSubstr("l.toml:3: is not UTF-8"));
  session->saver.level().act(folder / "l.toml");
  EXPECT_THAT(notice(), HasSubstr("l.toml-001.bak"));

  session->opener.open_file(folder.write("a.toml", "# \xE9"));
  EXPECT_THAT(notice(), HasSubstr("a.toml:1: is not UTF-8"));
  save_elsewhere("a.toml", "jump.speed = 5\n# \xE9");
  EXPECT_THAT(notice(), HasSubstr("a.toml:2: is not UTF-8"));
  session->saver.tuning().act(folder / "a.toml");
  EXPECT_THAT(notice(), HasSubstr("a.toml-001.bak"));
  EXPECT_EQ(bytes_of(folder / "a.toml-001.bak"), "jump.speed = 5\n# \xE9");

  session->opener.open_file(folder.write("a.tape", "1 # \xE9"));
  EXPECT_THAT(notice(), HasSubstr("a.tape:1: is not UTF-8"));
  EXPECT_THAT(run_jumplab({"sim", "lab", "--tape", folder / "a.tape"}).err,
              HasSubstr("a.tape:1: is not UTF-8"));
}

TEST_F(NothingLost, UndoingPastASaveLeavesUnsavedChanges) {
  set("jump.speed=100");
  session->saver.tuning().act(folder / "a.toml");
  command(CommandId::undo).carry_out(*session);
  EXPECT_EQ(speed(), 660);
  EXPECT_TRUE(session->bench.document().draft().modified());
  EXPECT_EQ(session->bench.document().draft().saved.origin.name(), "a.toml");
}

TEST_F(NothingLost, SwappingKeepsBothTuningsAndTheGhostPlaysTheOther) {
  set("jump.speed=100");
  command(CommandId::swap_tunings).carry_out(*session);
  EXPECT_FALSE(session->bench.run().ghost()) << "while the two are the same";
  session->opener.open_tuning("floaty");
  EXPECT_EQ(session->bench.run().ghost().value().tuning().jump.speed, 100);
  EXPECT_TRUE(session->bench.document().tunings().set_aside().empty());
  command(CommandId::swap_tunings).carry_out(*session);
  EXPECT_EQ(speed(), 100);
  EXPECT_TRUE(session->bench.run().ghost().value().tuning() == preset("floaty"));
}

TEST_F(NothingLost, UnsavedWorkIsOfferedBackUntilItIsSavedOrDiscarded) {
  set("jump.speed=100");
  session->opener.open_tuning("celeste");
  command(CommandId::swap_tunings).carry_out(*session);
  set("jump.speed=200");
  session.reset();
  open_window()->opener.answer(1);  // Not now.

  session = open_window();
  EXPECT_THAT(session->bench.messages.question()->text,
              HasSubstr(R"("celeste" (jump.speed) and "default")"));
  session->opener.answer(0);
  const Tunings& tunings = session->bench.document().tunings();
  EXPECT_EQ(speed(), 200);
  EXPECT_EQ(tunings.open_slot(), Slot::b);
  EXPECT_TRUE(tunings.other().value().current == preset("celeste"));
  EXPECT_EQ(tunings.set_aside().at(0).current.jump.speed, 100);

  session.reset();
  open_window()->opener.answer(2);  // Discard.
  EXPECT_EQ(open_window()->bench.messages.question(), nullptr);
}

TEST_F(NothingLost, UndoingARestoreKeepsTheWorkAsADraft) {
  set("jump.speed=100");
  session.reset();
  session = open_window();
  session->opener.answer(0);
  command(CommandId::undo).carry_out(*session);
  EXPECT_EQ(session->bench.document().tunings().set_aside().at(0).current.jump.speed, 100);
}

TEST_F(NothingLost, ChangesToDifferentValuesHereAndInTheFileAreBothKept) {
  session->opener.open_file(folder.write("a.toml", "jump.speed = 100"));
  set("jump.speed=150");
  save_elsewhere("a.toml", "jump.speed = 100\nrun.speed = 5");
  EXPECT_TRUE(session->bench.simulation().tuning() == tuned("jump.speed=150; run.speed=5"));
}

TEST_F(NothingLost, SavedWorkLeavesNothingToRecover) {
  set("jump.speed=100");
  ASSERT_TRUE(session->saver.tuning().act(user.presets() / "mine.toml"));
  session->tend_files({});
  session.reset();
  EXPECT_TRUE(std::filesystem::is_empty(user.recovery()));
}

TEST_F(NothingLost, TwoWindowsKeepTheirWorkApart) {
  set("jump.speed=100");
  auto second = open_window();
  EXPECT_EQ(second->bench.messages.question(), nullptr) << "the first is still open";
  set_in(*second, "jump.speed=200");
  second.reset();
  session.reset();

  session = open_window();
  EXPECT_EQ(open_window()->bench.messages.question(), nullptr) << "they are on offer elsewhere";
  session->opener.answer(0);
  session->opener.answer(0);
  EXPECT_EQ(speed() + session->bench.document().tunings().set_aside().at(0).current.jump.speed,
            300);
}

TEST_F(NothingLost, ARecoveryFileThatDoesNotLoadIsReportedAndLeft) {
  make_folder(user.recovery());
  save_file(user.recovery() / "a.toml", "format = 2", Purpose::state);
  EXPECT_THAT(notices_of(open_window()->bench), HasSubstr("newer"));
  EXPECT_EQ(bytes_of(user.recovery() / "a.toml"), "format = 2");
}

TEST_F(NothingLost, QuittingIsUnsafeIfTheWorkCannotBeKept) {
  folder.write("config", "a file in the way");
  set("jump.speed=100");
  EXPECT_THAT(notices_of(session->bench), HasSubstr("would not survive"));
  EXPECT_FALSE(session->make_safe_to_quit());
}

TEST_F(NothingLost, ATuningReloadsAndABrokenSaveKeepsTheLastGoodValues) {
  session->opener.open_file(folder.write("a.toml", "jump.speed = 100"));
  save_elsewhere("a.toml", "jump.speed = 200");
  EXPECT_EQ(speed(), 200);
  save_elsewhere("a.toml", "jump.sped = 300");
  EXPECT_EQ(speed(), 200);
  EXPECT_THAT(notices_of(session->bench), HasSubstr("a.toml:1: jump.sped"));
  save_elsewhere("a.toml", "jump.speed = 300");
  EXPECT_EQ(speed(), 300);
  EXPECT_FALSE(session->bench.document().has_unsaved_work());
}

TEST_F(NothingLost, AHalfWrittenFileIsNotTakenForTheNewOne) {
  session->opener.open_file(folder.write("a.toml", "jump.speed = 100"));
  folder.write("a.toml", "");
  session->tend_files(std::chrono::seconds(1));
  EXPECT_EQ(speed(), 100);
}

TEST_F(NothingLost, AReloadAsksBeforeReplacingUnsavedChanges) {
  session->opener.open_file(folder.write("a.toml", "jump.speed = 100"));
  set("jump.speed=150");
  save_elsewhere("a.toml", "jump.speed = 200");
  EXPECT_EQ(speed(), 150);
  session->opener.answer(1);  // Keep mine.
  wait_a_second();
  EXPECT_EQ(session->bench.messages.question(), nullptr);
  save_elsewhere("a.toml", "jump.speed = 300");
  session->opener.answer(0);
  EXPECT_EQ(speed(), 300);
  command(CommandId::undo).carry_out(*session);
  EXPECT_EQ(speed(), 150);
}

TEST_F(NothingLost, ALevelReloadsWithThePlayerWhereTheyWereAndThePastIntact) {
  session->opener.open_file(
      folder.write("a.toml", "size = [900, 400]\nspawn = [50, 300]\nsolids = [[0, 300, 900, 9]]"));
  session->bench.apply(PlacePlayer{{500, 300}});
  session->bench.run_ticks(20);
  session->bench.run().seek(10);
  save_elsewhere("a.toml", "size = [800, 400]\nspawn = [50, 300]\nsolids = [[0, 300, 900, 9]]");
  EXPECT_EQ(session->bench.run().history().last_tick(), 20);
  session->bench.run().play_on();
  session->bench.advance({});
  EXPECT_EQ(session->bench.simulation().level().size.x, 800);
  EXPECT_EQ(session->bench.simulation().player().position, (Vec2{500, 300}));
  EXPECT_TRUE(verify(session->bench.run().history().replay()).same());
}

}  // namespace

}  // namespace jumplab
