#include <gmock/gmock.h>

#include "files/formats/setting_text.h"
#include "files/kit/kit_folder.h"
#include "session/commands/commands.h"
#include "session/settings/settings_file.h"
#include "session/workbench/session.h"
#include "support/gap_rooms.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class OpenProject : public testing::Test {
 protected:
  OpenProject() {
    folder.write("world.toml", two_rooms);
    folder.write("easy.toml", room_with_gap(64));
    folder.write("hero.toml", "# Mine\njump.gravity = 1800\n");
  }

  void open(std::string_view more = "") {
    folder.write("game.jumplab",
                 "# Our game\ntuning = 'hero.toml'\nlevels = ['easy.toml', 'world.toml']\n" +
                     std::string(more));
    ASSERT_TRUE(session.opener.open_file(path)) << notices_of(session.bench);
  }

  void let_time_pass() {
    for (int look = 0; look < 4; ++look) session.tend_files(std::chrono::seconds(1));
  }

  // As in "easy ok, West ok".
  std::string verdicts() {
    session.rooms.follow(true);
    session.rooms.worker().wait();
    session.rooms.follow(true);
    std::string text;
    for (const JudgedRoom& judged : session.rooms.rooms()) {
      text += fmt::format("{}{} {}", text.empty() ? "" : ", ", judged.room->name,
                          judged.verdict->name());
    }
    return text;
  }

  const Document& document() const { return session.bench.document(); }

  TempFolder folder;
  std::string path = folder / "game.jumplab";
  UserFolder user{folder.path() / "user"};
  Session session{load_setup({.level = "classic"}), {.user_folder = user}};
};

TEST_F(OpenProject, BringsItsFirstLevelAndBothTunings) {
  open("tuning_b = 'ice'");
  EXPECT_EQ(document().level().origin.name(), "easy.toml");
  EXPECT_EQ(session.bench.simulation().tuning().jump.gravity, 1800);
  EXPECT_TRUE(document().tunings().in(Slot::b)->current == preset("ice"));
  EXPECT_FALSE(session.project.modified());
}

TEST_F(OpenProject, StaysWhenAnotherDoesNotOpen) {
  open();
  EXPECT_FALSE(session.opener.open_file(folder.write("bad.jumplab", "levels = 'gone.tmx'")));
  EXPECT_EQ(session.project.open()->path, path);
}

TEST_F(OpenProject, IsMadeFromWhatIsOpenWithAFileForAChangedPreset) {
  session.opener.open_file(folder / "world.toml");
  session.tuner.set(parse_setting(lower_jump, {}));
  session.preferences.presentation.shake = 0.25;
  ASSERT_TRUE(session.saver.project().act(path));
  EXPECT_EQ(bytes_of(path),
            "format = 1\ntuning = \"game-tuning.toml\"\nlevels = [\n  "
            "\"world.toml\",\n]\n\n[effects]\nshake = 0.25\n");
  EXPECT_TRUE(load_project(path).tuning->file.tuning == tuned(lower_jump));
  EXPECT_FALSE(document().has_unsaved_work());
}

TEST_F(OpenProject, OffersTheMapsBesideTheOneThatItIsMadeFrom) {
  for (const char* name : {"a.tmx", "b.tmx"}) {
    folder.write(name, bytes_of(source_path("tests/data/maps/cases/c09a_goal_flag.tmx")));
  }
  session.opener.open_map(folder / "a.tmx", {.view = View::top});
  ASSERT_TRUE(session.saver.project().act(path));
  session.opener.answer(0);
  command(CommandId::save).carry_out(session);
  EXPECT_EQ(load_project(path).members.at(1).origin.import().view, View::top)
      << "one set of options serves both";
}

TEST_F(OpenProject, SavesItsTuningAndWritesItsExportsAgainKeepingComments) {
  open("exports = [{to = 'json', path = 'out/feel.json'}]");
  for (const auto& [how, speed] :
       {std::pair{CommandId::save, 601.0}, {CommandId::save_tuning, 602.0}}) {
    session.tuner.set({find_parameter("jump.speed"), speed});
    command(how).carry_out(session);
    EXPECT_THAT(bytes_of(folder / "out/feel.json"), HasSubstr(fmt::format("{:g}", speed))) << speed;
    EXPECT_EQ(load_project(path).tuning->file.tuning.jump.speed, speed);
  }
  EXPECT_THAT(bytes_of(path), HasSubstr("# Our game"));
  EXPECT_THAT(bytes_of(folder / "hero.toml"), HasSubstr("# Mine"));
}

TEST_F(OpenProject, KeepsItsCameraOutOfTheUsersSettings) {
  session.preferences.presentation.look_ahead = 7;
  open("camera.look_ahead = 1");
  EXPECT_EQ(session.preferences.presentation.look_ahead, 1);
  let_time_pass();
  EXPECT_EQ(load_settings(user.settings()).presentation.look_ahead, 7);
  command(CommandId::close_project).carry_out(session);
  EXPECT_EQ(session.preferences.presentation.look_ahead, 7);
}

TEST_F(OpenProject, IsNotLeftUnaskedWhileItHasChanges) {
  open();
  session.opener.open_level("gym");
  command(CommandId::add_to_project).carry_out(session);
  EXPECT_FALSE(session.make_safe_to_quit());
  session.opener.open_file(folder.write("other.jumplab", "levels = 'lab'"));
  EXPECT_EQ(session.project.open()->path, path);
  session.opener.answer(1);
  EXPECT_EQ(document().level().origin.name(), "lab");
  EXPECT_TRUE(session.make_safe_to_quit());
}

TEST_F(OpenProject, FollowsItsFileAndAsksBeforeItDropsAChange) {
  open();
  folder.write("game.jumplab", "tuning = 'ice'\nlevels = 'easy.toml'");
  let_time_pass();
  EXPECT_TRUE(document().tuning() == preset("ice"));

  session.preferences.presentation.dust = 0;
  folder.write("game.jumplab", "levels = 'world.toml'");
  let_time_pass();
  EXPECT_EQ(session.preferences.presentation.dust, 0);
  EXPECT_THAT(session.bench.messages.question()->text,
              HasSubstr("Another program saved game.jumplab"));
  EXPECT_THAT(session.saver.project().in_the_way(path).value(), HasSubstr("Another program"));
}

TEST_F(OpenProject, HasVerdictsThatFollowTheTuningAndTheFiles) {
  open();
  EXPECT_EQ(verdicts(), "easy ok, West ok, East ok");
  session.tuner.set(parse_setting(lower_jump, {}));
  EXPECT_EQ(verdicts(), "easy ok, West ok, East broken");

  folder.write("easy.toml", room_with_gap(400));
  let_time_pass();
  EXPECT_EQ(verdicts(), "easy broken, West ok, East broken");
  folder.write("world.toml", "size = oops");
  let_time_pass();
  EXPECT_EQ(verdicts(), "easy broken");
  EXPECT_THAT(session.rooms.problems(), testing::ElementsAre(HasSubstr("world.toml:1")));
  folder.write("world.toml", two_rooms);
  let_time_pass();
  EXPECT_EQ(verdicts(), "easy broken, West ok, East broken");
}

TEST_F(OpenProject, OpensARoomWithThePlayerAtTheJumpThatBroke) {
  open();
  session.tuner.set(parse_setting(lower_jump, {}));
  verdicts();
  ASSERT_TRUE(session.rooms.visit(2));
  EXPECT_EQ(document().level().origin.name(), "world.toml");
  EXPECT_EQ(session.rooms.shown().value().room, 2U);
  EXPECT_THAT(session.bench.simulation().player().position.x,
              testing::AllOf(testing::Gt(640), testing::Lt(760)));
}

TEST_F(OpenProject, ListsAFileThatHasGoneAndCanStillBeSaved) {
  open();
  verdicts();
  std::filesystem::remove(folder / "world.toml");
  let_time_pass();
  EXPECT_EQ(verdicts(), "easy ok");
  EXPECT_THAT(session.rooms.problems(), testing::ElementsAre(HasSubstr("world.toml")));
  session.tuner.set(parse_setting(lower_jump, {}));
  command(CommandId::save).carry_out(session);
  EXPECT_FALSE(document().has_unsaved_work());
}

TEST_F(OpenProject, HasARoomBackOnceItsTilesetIsMendedAndNamesARoleOfNothing) {
  for (const std::string name : {"room.tmx", "hero.tx"}) {
    folder.write(name, bytes_of(source_path("tests/data/maps/" + name)));
  }
  folder.write("blocks.tsx", "<<<<<<< HEAD");
  session.opener.open_file(
      folder.write("game.jumplab", "levels = ['easy.toml', 'room.tmx']\nroles.pit = 'Abys'"));
  EXPECT_EQ(verdicts(), "easy ok");
  folder.write("blocks.tsx", bytes_of(source_path("tests/data/maps/blocks.tsx")));
  let_time_pass();
  EXPECT_THAT(verdicts(), HasSubstr("room"));
  EXPECT_THAT(session.rooms.problems(), testing::ElementsAre(HasSubstr("roles.pit")));
}

TEST_F(OpenProject, AsksBeforeAnExportReplacesTheUsersCode) {
  folder.write("player.gd", "extends Node");
  open("exports = [{to = 'gdscript', path = 'player.gd'}]");
  EXPECT_THAT(session.saver.project().in_the_way(path).value(), HasSubstr("player.gd holds text"));
  EXPECT_THAT(session.saver.tuning().in_the_way(folder / "hero.toml").value(),
              HasSubstr("player.gd holds text"));
  command(CommandId::save).carry_out(session);
  EXPECT_EQ(bytes_of(folder / "player.gd"), "extends Node");
}

TEST_F(OpenProject, IsNotWrittenAgainWithoutAChange) {
  open("all_coins = false  # for now");
  const std::string before = bytes_of(path);
  session.tuner.set(parse_setting(lower_jump, {}));
  command(CommandId::save).carry_out(session);
  EXPECT_FALSE(document().has_unsaved_work());
  EXPECT_EQ(bytes_of(path), before);
}

TEST_F(OpenProject, SharesAMapsRolesWithItsPatternButNotItsView) {
  const std::string map = bytes_of(source_path("tests/data/maps/cases/c09a_goal_flag.tmx"));
  folder.write("a.tmx", map);
  session.opener.open_file(folder.write("game.jumplab", "levels = '*.tmx'"));
  folder.write("b.tmx", map);
  let_time_pass();
  session.opener.open_map(folder / "a.tmx",
                          {.view = View::top, .by_label = {{"Art", ThingKind::pit}}});
  const std::vector<LoadedProject::Member>& members = session.project.open()->members;
  EXPECT_EQ(members.at(0).origin.import().view, View::top);
  EXPECT_EQ(members.at(1).origin.import().view, std::nullopt);
  EXPECT_EQ(members.at(1).origin.import().by_label.at("Art"), ThingKind::pit);
}

TEST_F(OpenProject, StopsComparingOnceItsFileHasNoTuningB) {
  open("tuning_b = 'ice'");
  folder.write("game.jumplab", "tuning = 'hero.toml'\nlevels = 'easy.toml'");
  let_time_pass();
  EXPECT_FALSE(document().tunings().other());
}

TEST_F(OpenProject, KeepsItsKitInStepWithTheSlidersInTheKitsOwnPixels) {
  write_kit({Engine::csharp, Tuning().for_tile(16)}, folder / "kit");
  const auto kit_gravity = [&] { return preset(folder / "kit/tuning.json").jump.gravity; };
  const auto set = [&](std::string_view setting) {
    session.bench.change([&](Document& edited) { edited.edit_tuning(tuned(setting), "A slider"); });
    session.tend_files(std::chrono::milliseconds(200));
  };
  open("kit = 'kit'");
  let_time_pass();
  EXPECT_EQ(kit_gravity(), 950) << "opening writes nothing";

  set("jump.gravity=1000");
  EXPECT_EQ(kit_gravity(), 500);
  command(CommandId::save).carry_out(session);
  set("jump.gravity=3000");
  EXPECT_EQ(kit_gravity(), 1500);

  session.opener.close_project();
  let_time_pass();
  EXPECT_EQ(kit_gravity(), 500) << "what was not saved is taken back";
  EXPECT_THAT(bytes_of(path), HasSubstr("kit = 'kit'"));
}

TEST_F(OpenProject, MayNotHaveItsKitOutsideItsFolder) {
  EXPECT_FALSE(
      session.opener.open_file(folder.write("game.jumplab", "levels = 'lab'\nkit = '../kit'")));
  EXPECT_THAT(notices_of(session.bench), HasSubstr("game.jumplab:2: kit:"));
}

}  // namespace
}  // namespace jumplab
