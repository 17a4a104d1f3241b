#include <fmt/format.h>
#include <gtest/gtest.h>

#include "analysis/history/playhead.h"
#include "analysis/reach/reach.h"
#include "analysis/trace/tape_player.h"
#include "files/formats/tape_file.h"
#include "files/storage/library.h"
#include "files/storage/save_file.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class DemoCourses : public testing::TestWithParam<std::string_view> {
 protected:
  static std::string name() { return std::string(GetParam()); }
  static Start start() { return load_setup({.level = name()}).start(); }
  static Path goal_tape() { return source_path(fmt::format("assets/tapes/{}.tape", name())); }
  static Path coin_tape(std::size_t coin) {
    return source_path(fmt::format("tests/data/coins/{}-{}.tape", name(), coin + 1));
  }

  static World after(const Path& path) {
    const auto setup = load_setup({.tape = path.string()});
    Simulation simulation(setup.start());
    for (TapePlayer tape(setup.tape, simulation); tape.ticks_left() > 0;) tape.step(simulation);
    return simulation.world();
  }

  static void save_tapes(const Reach& reach) {
    const auto save = [&](const Path& path, const Reach::Proof& proof) {
      Tape tape = reach.tape_of(proof.value());
      tape.level = {name()};
      save_file(path, "# Found by `reach`.\n" + write_tape(tape), Purpose::state);
    };
    save(goal_tape(), reach.goal_proof);
    for (std::size_t coin = 0; coin < reach.coin_proofs.size(); ++coin) {
      save(coin_tape(coin), reach.coin_proofs[coin]);
    }
  }
};

TEST_P(DemoCourses, NeedNoJumpTighterThanAFirstTimerCanMake) {
  const Reach reach = find_reach(start());
  ASSERT_NE(reach.tightest(), nullptr);
  EXPECT_GE(reach.tightest()->window, name() == "demo" ? 6 : 4);
  EXPECT_TRUE(reach.traps.empty());
  if (std::getenv("JUMPLAB_UPDATE_TAPES") != nullptr) save_tapes(reach);
}

TEST_P(DemoCourses, CanBeFinishedWithoutTheAssists) {
  EXPECT_TRUE(find_reach({start().terrain, without_assists(start().tuning)}).goal_proof);
}

TEST_P(DemoCourses, HaveATapeToTheGoalAndOneToEachCoin) {
  const World finished = after(goal_tape());
  EXPECT_TRUE(finished.goal_time);
  EXPECT_EQ(finished.teleports, 0) << "it should not die on the way";
  EXPECT_GT(finished.coins_taken.size(), 5U);
  for (std::size_t coin = 0; coin < finished.coins_taken.size(); ++coin) {
    EXPECT_TRUE(after(coin_tape(coin)).coins_taken[coin]) << coin_tape(coin);
  }
}

TEST_P(DemoCourses, AreNotFinishedByHoldingOneKey) {
  for (const char* key : {"left", "right", "up", "down", "jump", "dash", "up jump"}) {
    EXPECT_EQ(Rig(start().terrain->level(), start().tuning).hold_for(key, 180).count(Event::goal),
              0)
        << key;
  }
}

INSTANTIATE_TEST_SUITE_P(Demo, DemoCourses, testing::ValuesIn(course_names));

}  // namespace

}  // namespace jumplab
