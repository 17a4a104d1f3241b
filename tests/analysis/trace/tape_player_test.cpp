#include "analysis/trace/tape_player.h"

#include <gtest/gtest.h>

#include "files/formats/tape_file.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The lines whose expectation was not met.
std::vector<int> unmet_lines(std::string_view text) {
  Simulation simulation = Rig(flat_level()).simulation();
  TapePlayer tape(read_tape(text, "test"), simulation);
  while (tape.ticks_left() > 0) tape.step(simulation);
  tape.finish();
  std::vector<int> lines;
  for (const UnmetExpectation& unmet : tape.unmet()) lines.push_back(unmet.line);
  return lines;
}

using LineNumbers = std::vector<int>;

TEST(TapePlayer, PressesAButtonOnlyWhenItWasNotHeldBefore) {
  EXPECT_EQ(unmet_lines("1\n60 jump\nexpect event jump\n5 jump right\nexpect event jump"),
            LineNumbers{5});
}

TEST(TapePlayer, PressesOnATapEvenWhileHeld) {
  EXPECT_EQ(unmet_lines("1\n60 jump\nexpect event jump\n5 jump tap\nexpect event jump"),
            LineNumbers{});
}

TEST(TapePlayer, AppliesASettingFromTheNextTick) {
  EXPECT_EQ(unmet_lines("60 right\nset run.speed 249\nexpect vx 250\n1 right\nexpect vx 249"),
            LineNumbers{});
}

TEST(TapePlayer, RestartsWithoutResettingTheTickCount) {
  EXPECT_EQ(unmet_lines("60 right\nrestart\n1\nexpect x 100\nexpect tick 61"), LineNumbers{});
}

TEST(TapePlayer, ComparesWithinTheTolerance) {
  EXPECT_EQ(
      unmet_lines("1\nexpect x 100.5 0.5\nexpect x 100.5 0.4\nexpect grounded 0\nexpect pit slip"),
      (LineNumbers{3, 4, 5}));
}

TEST(TapePlayer, LetsNeighbouringExpectLineNumbersSeeTheSameEventsOnceEach) {
  EXPECT_EQ(
      unmet_lines(
          "1\n60 jump\nexpect x 100\nexpect event land\nexpect event jump\nexpect event jump"),
      LineNumbers{6});
}

}  // namespace
}  // namespace jumplab
