#include <gtest/gtest.h>

#include "analysis/history/future_path.h"
#include "files/storage/library.h"
#include "support/paths.h"
#include "support/random_history.h"

namespace jumplab {
namespace {

using Lines = std::vector<std::string>;

Lines log_of(const History& history) {
  Lines lines;
  for (const LogEntry& entry : history.log().entries()) {
    lines.push_back(std::to_string(entry.tick) + ": " + entry.text);
  }
  return lines;
}

TEST(History, GivesTheSameBitsFromAnyTickAsTheStraightRun) {
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    // The small budget makes it thin its snapshots.
    History history(random_start(dice), seed % 2 == 0 ? 100'000 : default_history_budget);
    std::vector<World> straight{history.head().simulation.world()};
    play_at_random(history, dice, 1000, [&](const World& world) { straight.push_back(world); });
    for (int tried = 0; tried < 10; ++tried) {
      const int tick = dice.below(1001);
      Playhead playhead = history.at(tick);
      ASSERT_TRUE(playhead.simulation.world() == straight[static_cast<std::size_t>(tick)])
          << seed << ' ' << tick;
      while (playhead.tick() < history.last_tick()) playhead.follow(history.script());
      ASSERT_TRUE(playhead.simulation.world() == straight.back()) << seed << ' ' << tick;
    }
  }
}

TEST(History, AfterCutsIsJustWhatPlayingItsScriptGives) {
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    History history(random_start(dice));
    for (int round = 0; round < 4; ++round) {
      history.cut_after(dice.below(static_cast<int>(history.last_tick())));
      play_at_random(history, dice, 400, [](const World&) {});
    }
    const History straight(history.script());
    ASSERT_TRUE(history.head().simulation.world() == straight.head().simulation.world()) << seed;
    ASSERT_TRUE(history.replay().fingerprints == straight.replay().fingerprints) << seed;
    ASSERT_EQ(log_of(history), log_of(straight)) << seed;
  }
}

TEST(History, StaysWithinItsBudgetByThinning) {
  Level level = built_in_level("classic");
  level.balls[0].count = 1000;
  History history(Rig(level).simulation().fresh_start(), 2'000'000);
  for (int tick = 0; tick < 2000; ++tick) {
    history.step({});
    ASSERT_LE(history.bytes(), 2'000'000U);
  }
  EXPECT_GT(history.bytes(), 1'500'000U);
}

TEST(EventLog, KeepsOneEntryForOneDragOfASlider) {
  History history(Rig(flat_level()).simulation().fresh_start());
  for (int tick = 1; tick <= 50; ++tick) {
    history.step({});
    history.apply(Setting{find_parameter("jump.gravity"), 1000.0 + tick});
  }
  ASSERT_EQ(history.log().entries().size(), 2U);
  EXPECT_EQ(history.log().entries().back().text, "jump.gravity = 1050");
}

TEST(EventLog, ForgetsThePartOfADragThatIsCutOff) {
  History history(Rig(flat_level()).simulation().fresh_start());
  for (int tick = 1; tick <= 50; ++tick) {
    history.apply(Setting{find_parameter("jump.gravity"), 1000.0 + tick});
    history.step({});
  }
  history.cut_after(20);
  EXPECT_EQ(log_of(history), (Lines{"1: jump.gravity = 1020", "1: Landing"}));
}

// The scene sets run.speed after ticks 352 and 369, which is one drag.
TEST(EventLog, GoesOnWithADragAfterACut) {
  const Script script = load_replay(source_path("tests/data/history/cut-in-a-drag.replay")).script;
  History history(script);
  history.cut_after(359);
  while (history.last_tick() < script.last_tick()) {
    for (const auto& timed : script.changes_after(history.last_tick())) history.apply(timed.change);
    history.step(script.input_at(history.last_tick() + 1));
  }
  EXPECT_EQ(log_of(history), log_of(History(script)));
}

TEST(FuturePath, IsThePlayedPathUnderTheSameTuning) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    History history(random_start(dice));
    for (int tick = 0; tick < 200; ++tick) history.step(dice.input());
    const Simulation from = history.at(dice.below(200)).simulation;
    ASSERT_FALSE(future_path(history, from, from.tuning(), 200).differs) << seed;
  }
}

TEST(FuturePath, IgnoresRecordedTuningChanges) {
  History history(Rig(flat_level()).simulation().fresh_start());
  history.apply(Setting{find_parameter("run.speed"), 60.0});
  for (int tick = 0; tick < 60; ++tick) history.step(input_of("right"));
  const FuturePath path = future_path(history, history.at(0).simulation, {}, 60);
  EXPECT_EQ(path.retuned.back().position, Rig(flat_level()).hold("right", 60).position());
  EXPECT_EQ(path.played.back(), history.head().simulation.player().position);
  EXPECT_TRUE(path.differs);
}

}  // namespace
}  // namespace jumplab
