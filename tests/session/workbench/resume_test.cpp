#include "session/workbench/session.h"

#include <gmock/gmock.h>

#include "session/settings/preferences.h"
#include "support/gap_rooms.h"
#include "support/notices.h"
#include "support/paths.h"

namespace jumplab {
namespace {

class TheNextStart : public testing::Test {
 protected:
  Session& quit_and_start() {
    session->tend_files({});
    session->make_safe_to_quit();
    session.emplace(load_setup({.level = "lab"}), WorkbenchOptions{.user_folder = user},
                    load_settings(user.settings()));
    session->resume();
    return *session;
  }
  std::string open_names() const {
    const Document& document = session->bench.document();
    const TuningDraft* const b = document.tunings().in(Slot::b);
    return fmt::format("{} {} {}", document.level().origin.name(),
                       document.draft().saved.origin.name(),
                       b != nullptr ? b->saved.origin.name() : "-");
  }

  TempFolder folder;
  UserFolder user{folder.path() / "user"};
  std::string room = folder.write("room.toml", room_with_gap(64));
  std::optional<Session> session{std::in_place, load_setup({.level = "lab"}),
                                 WorkbenchOptions{.user_folder = user}};
};

TEST_F(TheNextStart, OpensTheLevelAndBothTuningsWithNothingToUndo) {
  session->opener.open_file(room);
  session->saver.tuning().act(folder / "hero.toml");
  session->opener.open_tuning("ice", Slot::b);
  quit_and_start();

  EXPECT_EQ(open_names(), "room.toml hero.toml ice");
  EXPECT_EQ(session->bench.document().undo_label(), "");
  EXPECT_TRUE(session->bench.run().history().script().changes().empty());
  quit_and_start();
  EXPECT_EQ(open_names(), "room.toml hero.toml ice");
}

TEST_F(TheNextStart, OpensTheProjectInTheRoomThatWasOpen) {
  session->opener.open_file(
      folder.write("game.jumplab", "tuning = 'snappy'\nlevels = ['classic', 'room.toml']"));
  session->opener.open_file(room);

  EXPECT_NE(quit_and_start().project.open(), nullptr);
  EXPECT_EQ(open_names(), "room.toml snappy -");
}

TEST_F(TheNextStart, OpensWhatIsLeftAndNamesWhatIsGone) {
  session->opener.open_tuning("ice");
  session->opener.open_file(room);
  session->tend_files({});
  std::filesystem::remove(room);

  EXPECT_THAT(notices_of(quit_and_start().bench), testing::HasSubstr("room.toml: no such file"));
  EXPECT_EQ(open_names(), "lab ice -");
}

TEST_F(TheNextStart, LetsALevelBringItsOwnTuningIfNoneWasChosen) {
  session->opener.open_level("gym");
  EXPECT_TRUE(quit_and_start().bench.document().uses_level_tuning());
}

TEST_F(TheNextStart, AfterOneThatFailedTriesAgain) {
  const std::string project = folder.write("game.jumplab", "levels = 'room.toml'");
  session->opener.open_file(project);
  session->tend_files({});
  std::filesystem::rename(project, folder / "away");
  EXPECT_EQ(quit_and_start().project.open(), nullptr);

  std::filesystem::rename(folder / "away", project);
  EXPECT_NE(quit_and_start().project.open(), nullptr);
}

TEST_F(TheNextStart, ForgetsALookAtTheDemoOrAPlaytest) {
  session->opener.open_file(room);
  session->saver.shared_feel().act(folder / "try.jumplab");
  session->tend_files({});
  session->opener.open_level("demo");
  session->modes.play_level();
  session->modes.visit_lab();
  session->tend_files({});
  session->opener.open_file(folder / "try.jumplab");
  session->modes.visit_lab();
  quit_and_start();

  EXPECT_EQ(open_names(), "room.toml default -");
}

TEST_F(TheNextStart, StillWarnsOfUnsavedWorkThatDoesNotLoad) {
  session->opener.open_file(room);
  make_folder(user.recovery());
  folder.write("user/recovery/a.toml", "[[");
  EXPECT_THAT(notices_of(quit_and_start().bench), testing::HasSubstr("Unsaved work"));
}

}  // namespace
}  // namespace jumplab
