#include "session/commands/commands.h"

#include <gmock/gmock.h>

#include <set>

#include "session/workbench/session.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::ElementsAre;

TEST(Commands, HaveHelpIfTheyHaveKeys) {
  ASSERT_FALSE(commands().empty());
  for (const Command& row : commands()) {
    EXPECT_EQ(row.help.empty(), row.shortcut.keys.empty()) << row.help << row.shortcut.keys;
  }
}

TEST(MenuItems, FollowTheSession) {
  Session session(load_setup({.level = "classic"}));
  const auto enabled_in_edit_menu = [&] {
    std::vector<std::string_view> labels;
    for (const MenuItem& item : items_of_menu(MenuName::edit, session)) {
      if (item.enabled) labels.push_back(item.label);
    }
    return labels;
  };
  EXPECT_THAT(enabled_in_edit_menu(), ElementsAre("Edit the level", "Find a slider"));
  command(CommandId::editor).carry_out(session);
  EXPECT_THAT(enabled_in_edit_menu(), ElementsAre("Edit the level", "Select all"));
  command(CommandId::select_all).carry_out(session);
  session.tuner.set({find_parameter("jump.speed"), 500.0});
  EXPECT_THAT(enabled_in_edit_menu(), ElementsAre("Undo", "Edit the level", "Select all", "Cut",
                                                  "Copy", "Duplicate", "Delete"));
}

class Saving : public testing::Test {
 protected:
  void set_speed(double speed) { session.tuner.set({find_parameter("jump.speed"), speed}); }
  void carry_out(CommandId id) { command(id).carry_out(session); }
  const FileRequest& request() const { return session.shell.file_request_due.value(); }

  TempFolder folder;
  Session session{load_setup({.level = "classic"})};
};

TEST_F(Saving, AsksWhereForABuiltIn) {
  carry_out(CommandId::save);
  EXPECT_EQ(session.shell.dialog, Dialog::file);
  EXPECT_EQ(request().suggestion, "my-default.toml");
}

TEST_F(Saving, ReplacesItsOwnFileUnaskedUntilAnotherProgramHas) {
  const std::string path = folder.write("a.toml", "jump.speed = 100");
  session.opener.open_file(path);
  set_speed(200);
  carry_out(CommandId::save);
  EXPECT_FALSE(session.shell.dialog);
  EXPECT_THAT(bytes_of(path), testing::HasSubstr("200"));

  folder.write("a.toml", "theirs");
  carry_out(CommandId::save);
  EXPECT_EQ(bytes_of(path), "theirs");
  EXPECT_TRUE(request().in_the_way(path));
}

TEST_F(Saving, NeverSuggestsTheMapThatALevelCameFrom) {
  const std::string map = bytes_of(source_path("tests/data/maps/cave.ldtk"));
  ASSERT_TRUE(session.opener.open_file(folder.write("cave.ldtk", map)));
  carry_out(CommandId::editor);
  carry_out(CommandId::save);
  EXPECT_EQ(request().suggestion, folder / "cave.toml");
  EXPECT_EQ(bytes_of(folder / "cave.ldtk"), map);
}

TEST_F(Saving, IsOfferedBeforeQuittingLosesWork) {
  set_speed(200);
  carry_out(CommandId::quit);
  EXPECT_FALSE(session.shell.quitting);
  EXPECT_EQ(session.shell.dialog, Dialog::quit);
  carry_out(CommandId::quit);
  EXPECT_TRUE(session.shell.quitting);
}

TEST_F(Saving, RightAfterASeekIntoAnotherLevelGoesToThatLevelsFile) {
  const std::string room = "size = [99, 99]\nspawn = [20, 20]\n";
  session.opener.open_file(folder.write("a.toml", room + "name = 'first'"));
  session.bench.run_ticks(5);
  session.opener.open_file(folder.write("b.toml", room + "name = 'second'"));
  session.bench.run_ticks(1);
  carry_out(CommandId::step_back);
  carry_out(CommandId::save_level);
  EXPECT_EQ(bytes_of(folder / "b.toml"), room + "name = 'second'");
  EXPECT_THAT(bytes_of(folder / "a.toml"), testing::HasSubstr("name = \"first\""));
}

}  // namespace
}  // namespace jumplab
