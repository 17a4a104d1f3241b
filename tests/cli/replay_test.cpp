#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "files/formats/replay_file.h"
#include "files/storage/savers.h"
#include "session/workbench/session.h"
#include "support/any_level.h"
#include "support/any_play.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

History any_history() {
  History history(any_start());
  for (const PlayedTick& tick : any_eventful_play(500, history.script().start())) {
    tick.play_on(history);
  }
  return history;
}

class Replays : public testing::Test {
 protected:
  Replays() {
    const std::string tape =
        folder.write("a.tape", "level classic\n100\n30 right\nset jump.speed 500\n40 jump");
    run_jumplab({"sim", "--tape", tape, "--record", folder / "a.replay"});
    recorded = bytes_of(folder / "a.replay");
  }

  Outcome verify_text(const std::string& text) const {
    return run_jumplab({"verify", folder.write("b.replay", text)});
  }
  Outcome verify_edited(const std::string& from, const std::string& to) const {
    return verify_text(std::string(recorded).replace(recorded.find(from), from.size(), to));
  }

  TempFolder folder;
  std::string recorded;
};

TEST_F(Replays, MayEndInACommentButNotInAnotherReplay) {
  EXPECT_EQ(verify_text(recorded + "# seen on Tuesday\n").status, 0);
  EXPECT_THAT(verify_text(recorded + recorded).err, HasSubstr("a file holds one replay"));
}

TEST_F(Replays, AreNeverSavedOverAnInputOrTakenForATape) {
  const std::string tape = folder / "a.tape";
  EXPECT_EQ(run_jumplab({"sim", "--tape", tape, "--record", tape}).status, 2);
  EXPECT_THAT(bytes_of(tape), testing::StartsWith("level classic"));
  EXPECT_THAT(run_jumplab({"sim", "--tape", folder / "a.replay"}).err, HasSubstr("is a replay"));
}

TEST_F(Replays, OfAnyRunVerifyLiveChangesIncluded) {
  for_all(100, [&] {
    const Outcome outcome = verify_text(write_replay(any_history().replay()));
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  });
}

TEST_F(Replays, HoldTheirLevelUnchanged) {
  const auto reads_back = [] {
    const Level level = any_level();
    ASSERT_TRUE(read_level(write_level(level), "") == level);
  };
  for_all(200, reads_back, 1);
  for (const CatalogueEntry& entry : built_in_levels()) {
    EXPECT_TRUE(read_level(write_level(built_in_level(entry.name)), "") ==
                built_in_level(entry.name));
  }
}

TEST_F(Replays, ThatWereEditedNameTheFirstTickThatDiffers) {
  EXPECT_THAT(verify_text(recorded).out, HasSubstr("plays as recorded, for 170 ticks"));
  const std::vector<std::array<std::string, 3>> edits{
      {"30 right", "30 left", "the player first differs at tick 101"},
      {"set jump.speed 500", "set jump.speed 501", "the player first differs at tick 131"},
      {"40 jump", "39 jump",
       "the player first differs at tick 170; its inputs last 169 ticks, but 170 were recorded"},
      {"seed 1", "seed 2", "the balls first differ between tick 1 and tick 60"},
      {"40 jump", "39 jump\nremove_ball 0\n1 jump",
       "the balls first differ between tick 121 and tick 170"},
  };
  for (const auto& [from, to, message] : edits) {
    const Outcome outcome = verify_edited(from, to);
    EXPECT_EQ(outcome.status, 1) << to;
    EXPECT_THAT(outcome.out, HasSubstr(message));
  }
}

TEST_F(Replays, ThatAreCutOffAnywhereAreRefused) {
  for (std::size_t length = 0; length + 1 < recorded.size(); length += length < 50 ? 1 : 37) {
    const Outcome outcome = verify_text(recorded.substr(0, length));
    ASSERT_EQ(outcome.status, 2) << length;
    ASSERT_THAT(outcome.err, HasSubstr(length > 40 ? "cut off" : "b.replay")) << length;
  }
}

TEST_F(Replays, ThatAreMalformedOrNewerAreRefusedWithTheLine) {
  const auto line = [&](const std::string& text) {
    return std::to_string(split(recorded.substr(0, recorded.find(text) + 1), '\n').size());
  };
  const std::vector<std::array<std::string, 3>> edits{
      {"format 1", "format 2", "b.replay:2: format: 2 is newer"},
      {"physics 3", "physics 4", "b.replay:3: physics: 4 is newer"},
      {"30 right", "30 rigth", "b.replay:" + line("30 right") + ": unknown button"},
      {"gravity = 1900", "gravity = -1", "b.replay:" + line("gravity = 1900") + ": jump.gravity"},
      {"--- tuning", "--- tunig", "expected the line \"--- tuning\""},
      {"player 13 ", "player 14 ", "out of order or missing"},
      {"player 13 ", "player 13 z", "6 hexadecimal digits"},
  };
  for (const auto& [from, to, message] : edits) {
    const Outcome outcome = verify_edited(from, to);
    EXPECT_EQ(outcome.status, 2) << to;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(Replays, OfOlderPhysicsAreWatchedByTheirRulesAndPlayedOnByTheCurrentOnes) {
  Session session(load_replay_setup(source_path("tests/data/replays/gym.replay")));
  jumplab::Run& run = session.bench.run();
  EXPECT_EQ(notices_of(session.bench), "");
  run.seek(100);
  EXPECT_EQ(run.simulation().stage().rules.revision, Revision::first);
  EXPECT_FALSE(run.future().value().differs);

  run.play_on();
  session.bench.run_ticks(50);
  EXPECT_EQ(run.simulation().stage().rules.revision, Revision::current);
  const std::string both = write_replay(run.history().replay());
  EXPECT_THAT(both, HasSubstr("format 1\nphysics 1\n"));
  EXPECT_EQ(verify_text(both).status, 0);
}

TEST_F(Replays, ThatAreCommittedStillVerify) {
  std::vector<std::string> words{"verify"};
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/data/replays"))) {
    words.push_back(file.path());
  }
  const Outcome outcome = run_jumplab(words);
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(Replays, AnyRangeSavedAsATestPasses) {
  int saved = 0;
  for_all(150, [&] {
    const History history = any_history();
    const auto up_to_end = [&](TickNumber tick) { return std::min(tick, history.last_tick()); };
    const TickNumber first = up_to_end(1 + draw::number_below("ticks before the range", 400));
    const TickNumber last = up_to_end(first + draw::number_below("ticks after its first", 100));
    const std::optional<Excerpt> test = as_test(history, {first, last});
    if (!test && history.at(first - 1).simulation.world().goal_time) return;
    save_test_bundle(folder / "my test.tape", test.value());
    ASSERT_THAT(bytes_of(folder / "my test.tape"), HasSubstr("\nexpect "));
    const Outcome outcome =
        run_jumplab({"sim", "--trace", "none", "--tape", folder / "my test.tape"});
    ASSERT_EQ(outcome.err, "");
    ++saved;
  });
  EXPECT_GT(saved, 100);
}

TEST_F(Replays, ThatWouldBeTooLongAreRefusedBeforeTheFirstTick) {
  const Outcome outcome =
      run_jumplab({"sim", "classic", "--ticks", "20000000", "--record", folder / "long.replay"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("over the limit of 8100000 ticks"));
  EXPECT_EQ(outcome.out, "");
}

}  // namespace
}  // namespace jumplab
