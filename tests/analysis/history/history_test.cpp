#include <gtest/gtest.h>

#include "analysis/history/what_if.h"
#include "files/storage/library.h"
#include "support/any_play.h"
#include "support/for_all.h"
#include "support/paths.h"
#include "support/rig.h"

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
  for_all(60, [] {
    const Start start = any_start();
    // The small budget makes it thin its snapshots.
    History history(start,
                    draw::number_below("small budget", 2) == 1 ? 100'000 : default_history_budget);
    std::vector<World> straight{history.head().simulation.world()};
    for (const PlayedTick& tick : any_eventful_play(1000, start)) {
      tick.play_on(history);
      straight.push_back(history.head().simulation.world());
    }
    for (int tried = 0; tried < 10; ++tried) {
      const int tick = draw::number_below("from tick", static_cast<int>(straight.size()));
      Playhead playhead = history.at(tick);
      ASSERT_TRUE(playhead.simulation.world() == straight[static_cast<std::size_t>(tick)]);
      while (playhead.tick() < history.last_tick()) playhead.follow(history.script());
      ASSERT_TRUE(playhead.simulation.world() == straight.back());
    }
  });
}

TEST(History, AfterCutsIsJustWhatPlayingItsScriptGives) {
  for_all(60, [] {
    const Start start = any_start();
    History history(start);
    for (int round = 0; round < 4; ++round) {
      history.cut_after(draw::number_below("cut after", static_cast<int>(history.last_tick())));
      for (const PlayedTick& tick : any_eventful_play(400, start)) tick.play_on(history);
    }
    const History straight(history.script());
    ASSERT_TRUE(history.head().simulation.world() == straight.head().simulation.world());
    ASSERT_TRUE(history.replay().fingerprints == straight.replay().fingerprints);
    ASSERT_EQ(log_of(history), log_of(straight));
  });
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
  std::size_t points = 0;
  for_all(100, [&] {
    History history(any_start());
    for (const PlayedTick& tick : any_play(200)) tick.play_on(history);
    const int tick = draw::number_below("from tick", static_cast<int>(history.last_tick()));
    const Simulation from = history.at(tick).simulation;
    const FuturePath path = future_path(history, from, from.tuning(), history.last_tick());
    ASSERT_FALSE(path.differs);
    points += std::min(path.played.size(), path.retuned.size());
  });
  EXPECT_GT(points, 3000U);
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
