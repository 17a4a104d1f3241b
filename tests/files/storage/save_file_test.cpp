#include "files/storage/save_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "session/commands/commands.h"
#include "session/workbench/session.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/rig.h"

namespace jumplab {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::multiset<std::string> contents_of(const TempFolder& folder) {
  std::multiset<std::string> contents;
  for (const auto& file : fs::directory_iterator(folder.path())) contents.insert(bytes_of(file));
  return contents;
}

class ASave : public testing::Test {
 protected:
  TempFolder folder;
  const std::string path = folder / "a.toml";
};

TEST_F(ASave, KeepsHandMadeContentForGoodAndOnlyTheLastOutput) {
  folder.write("a.toml", "run.speed = 999");
  Warnings warnings;
  save_file(path, "one", Purpose::output);
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("a.toml held a tuning; a copy is kept as")));
  for (const char* content : {"two", "three", "four", "four"}) {
    save_file(path, content, Purpose::output);
  }
  EXPECT_THAT(contents_of(folder), UnorderedElementsAre("run.speed = 999", "three", "four"));
}

TEST_F(ASave, KeepsWorkFromTheWindowForGoodWhenOutputReplacesIt) {
  for (const char* content : {"draft", "edited level"}) save_file(path, content, Purpose::save);
  for (const char* content : {"one", "two", "three"}) save_file(path, content, Purpose::output);
  EXPECT_THAT(contents_of(folder), UnorderedElementsAre("edited level", "two", "three"));
}

TEST_F(ASave, KeepsContentThatComesBackOnlyOnce) {
  for (int round = 0; round < 3; ++round) {
    save_file(folder.write("a.toml", "checked out"), "made", Purpose::output);
  }
  EXPECT_THAT(contents_of(folder), UnorderedElementsAre("checked out", "made"));
}

TEST_F(ASave, KeepsACopyThatTheUserHasEdited) {
  save_file(path, "first", Purpose::save);
  folder.write("a.toml.previous.bak", "mine");
  save_file(path, "second", Purpose::save);
  EXPECT_THAT(contents_of(folder), UnorderedElementsAre("mine", "first", "second"));
}

TEST_F(ASave, NeverReplacesAnyPartOfAMap) {
  for (const auto& [name, content] : {std::pair{"t.tsx", "<tileset/>"},
                                      {"t.xml", "<?xml?>\n<tileset name=\"t\"/>"},
                                      {"t.json", R"({"tilewidth": 16})"},
                                      {"o.tj", "{}"},
                                      {"l.ldtkl", "{}"},
                                      {"w.world", "{}"},
                                      {"w.json", R"({"maps": [{"fileName": "a.tmx"}]})"}}) {
    const std::string file = folder.write(name, content);
    EXPECT_THAT(run_jumplab({"export", "--to", "json", "-o", file}).err,
                HasSubstr("a map is never written"));
    EXPECT_EQ(bytes_of(file), content);
  }
}

TEST_F(ASave, GoesThroughAHardLink) {
  fs::create_hard_link(folder.write("b.toml", "old"), path);
  save_file(path, "new", Purpose::save);
  EXPECT_EQ(bytes_of(folder / "b.toml"), "new");
  EXPECT_THAT(contents_of(folder), UnorderedElementsAre("old", "new", "new"));
}

TEST_F(ASave, GoesThroughADanglingSymbolicLink) {
  fs::create_symlink("b.toml", path);
  save_file(path, "new", Purpose::save);
  EXPECT_TRUE(fs::is_symlink(path));
  EXPECT_EQ(bytes_of(folder / "b.toml"), "new");
}

TEST_F(ASave, KeepsTheOwner) {
  if (chown(folder.write("a.toml", "old").c_str(), 1234, 4321) != 0) GTEST_SKIP() << "needs root";
  save_file(path, "new", Purpose::save);
  struct stat status {};
  stat(path.c_str(), &status);
  EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(1234U, 4321U));
}

TEST_F(ASave, ToAStreamGoesOnFromWhereThatIs) {
  const std::string log = folder.write("log", "before\n");
  const char* const script = R"({ "$0" export --to toml -o /dev/stdout; echo between
      "$0" sim lab --ticks 1 --trace none --record /dev/stdout; } >>"$1")";
  Process shell({"sh", "-c", script, program_path(), log});
  EXPECT_EQ(shell.wait(), 0);
  EXPECT_EQ(shell.output(), "");
  EXPECT_THAT(bytes_of(log),
              testing::MatchesRegex("before\n# A Jump Lab tuning.*between\njumplab replay.*"));
  EXPECT_EQ(folder.file_count(), 1);
}

TEST_F(ASave, ThatMustFailIsRefusedBeforeTheWork) {
  const Outcome outcome =
      run_jumplab({"sim", "lab", "--ticks", "9", "--record", folder / "no/a.replay"});
  EXPECT_THAT(outcome.err, HasSubstr("its folder does not exist"));
  EXPECT_EQ(outcome.out, "");
}

class ASaveFromTheWindow : public ASave {
 protected:
  void carry_out(CommandId id) { command(id).carry_out(session); }
  void set_speed(double speed) { session.tuner.set({find_parameter("jump.speed"), speed}); }

  Session session{load_setup({.level = "classic"})};
};

TEST_F(ASaveFromTheWindow, SaysThatItWouldReplaceALevelAndKeepsIt) {
  ASSERT_TRUE(session.saver.level().act(path));
  const std::string level = bytes_of(path);
  EXPECT_EQ(session.saver.tuning().in_the_way(path), "a.toml holds a level.");

  ASSERT_TRUE(session.saver.tuning().act(path));
  EXPECT_THAT(notices_of(session.bench), HasSubstr("a.toml-001.bak"));
  for (const double speed : {100, 200, 300}) {
    set_speed(speed);
    carry_out(CommandId::save_tuning);
  }
  EXPECT_THAT(contents_of(folder),
              UnorderedElementsAre(level, HasSubstr("speed = 200"), HasSubstr("speed = 300")));
}

TEST_F(ASaveFromTheWindow, TakesNoWordsFromAnotherTuningThatItReplaces) {
  ASSERT_TRUE(session.saver.tuning().act(
      folder.write("a.toml", "description = 'Boss'\njump.speed = 700 # tested")));
  EXPECT_THAT(bytes_of(path), testing::Not(testing::ContainsRegex("Boss|tested")));
}

TEST_F(ASaveFromTheWindow, AsksForANameForBWhileItIsACopyOfA) {
  session.opener.open_file(folder.write("a.toml", "jump.speed = 100"));
  carry_out(CommandId::swap_tunings);
  set_speed(200);
  carry_out(CommandId::save);
  EXPECT_EQ(bytes_of(path), "jump.speed = 100");
  const FileRequest request = session.shell.file_request_due.value();
  EXPECT_EQ(request.suggestion, folder / "a-b.toml");
  EXPECT_EQ(request.in_the_way(path), "a.toml holds the tuning A.");

  ASSERT_TRUE(request.act(request.suggestion));
  set_speed(300);
  carry_out(CommandId::save);
  EXPECT_THAT(bytes_of(folder / "a-b.toml"), HasSubstr("speed = 300"));
  EXPECT_EQ(bytes_of(path), "jump.speed = 100");
}

enum class Act {
  type_file,
  edit_file,
  fit,
  export_code,
  record,
  import,
  save_tuning,
  save_level,
  save_replay,
  count
};

std::pair<Act, int> any_act() {
  return {static_cast<Act>(draw::below(static_cast<int>(Act::count))), draw::below(2)};
}

// Each writes something that was never written before.
void carry_out(Act act, const std::string& path, int number, Session& session) {
  const std::string speed = "run.speed=" + std::to_string(100 + number);
  const auto run = [&](std::vector<std::string> words) {
    words.push_back(path);
    ASSERT_EQ(run_jumplab(words).status, 0);
  };
  switch (act) {
    case Act::type_file: std::ofstream(path) << "# typed\n" << speed << '\n'; break;
    case Act::edit_file: std::ofstream(path, std::ios::app) << "# edit " << number << '\n'; break;
    case Act::fit: return run({"fit", "--set", speed, "--height", "90", "-o"});
    case Act::export_code: return run({"export", "--set", speed, "--to", "cpp", "-o"});
    case Act::record: return run({"sim", "lab", "--set", speed, "--ticks", "1", "--record"});
    case Act::import: return run({"import", source_path("tests/data/maps/room.tmx"), "-o"});
    case Act::save_tuning:
      session.tuner.set({find_parameter("run.speed"), 100.0 + number});
      ASSERT_TRUE(session.saver.tuning().act(path));
      break;
    case Act::save_level: ASSERT_TRUE(session.saver.level().act(path)); break;
    case Act::save_replay: ASSERT_TRUE(session.saver.replay().act(path)); break;
    case Act::count: break;
  }
}

TEST(AnySequenceOfWrites, KeepsAllThatWasTypedAndTheLastVersionOfAllElse) {
  for_all(60, [] {
    const TempFolder folder;
    Session session(load_setup({.level = "classic"}));
    std::array<bool, 2> typed{};
    std::set<std::string> typed_and_replaced;
    int number = 0;
    for (const auto& [act, file] : draw::shown("acts", item_lines<std::pair<Act, int>>,
                                               [] { return draw::list(20, any_act); })) {
      const std::string path = folder / (std::to_string(file) + ".toml");
      const std::string before = bytes_of(path);
      carry_out(act, path, ++number, session);

      const bool by_hand = act <= Act::edit_file;
      if (std::exchange(typed.at(static_cast<std::size_t>(file)), by_hand) && !by_hand) {
        typed_and_replaced.insert(before);
      }
      const std::multiset<std::string> kept = contents_of(folder);
      ASSERT_THAT(kept, testing::IsSupersetOf(typed_and_replaced));
      ASSERT_TRUE(by_hand || before.empty() || kept.contains(before)) << before;
    }
  });
}

}  // namespace
}  // namespace jumplab
