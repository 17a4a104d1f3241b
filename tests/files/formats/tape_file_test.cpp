#include "files/formats/tape_file.h"

#include <gmock/gmock.h>

#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(TapeFile, ReadsButtonsInAnyCaseWithOrWithoutCommas) {
  EXPECT_TRUE((input_of("RIGHT,Jump , up") == Input{{1, -1}, {true, false}}));
  EXPECT_TRUE(
      (input_of("left right tap=dash tap # down") == Input{{}, {false, true}, {false, true}}));
  EXPECT_TRUE((input_of("x=0,5,y=-1") == Input{{0.5, -1}}));
}

TEST(TapeFile, ReadsItsHeader) {
  const Tape tape = read_tape(
      "Format 1\nlevel My Levels/a.toml  # note\ntuning \"b #1.toml\"\nseed 7\n\n 10 \n5 left", "");
  EXPECT_EQ(tape.level.name, "My Levels/a.toml");
  EXPECT_EQ(tape.tuning.name, "b #1.toml");
  EXPECT_EQ(tape.seed, Seed{7});
  EXPECT_EQ(tape.ticks(), 15);
}

TEST(TapeFile, NamesTheFileLineAndRemedyOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1\n30 rihgt", R"(t.tape:2: unknown button "rihgt"; did you mean "right"?)"},
      {"right 30", "a line starts with its count of ticks, as in: 30 right"},
      {"-5 right", "ticks: -5 is out of range"},
      {"1.5 right", "must be a whole number"},
      {"5 x=2", "x: 2 is out of range; it must be from -1 to 1"},
      {"restrat", "did you mean \"restart\"?"},
      {"restart now", "did not expect \"now\""},
      {"set jump.gravty 1", "t.tape:1: jump.gravty: unknown tuning key"},
      {"set jump.gravity nan", "not a finite number"},
      {"expect x", "expect: needs the value to expect"},
      {"expect event lnad", "did you mean \"land\"?"},
      {"5\nlevel lab", "must come before the first tick"},
      {"format 2", "newer than this Jump Lab"},
      {"100000000\n1", "t.tape:2: the tape is over the limit of 100000000 ticks"},
  };
  for (const auto& example : cases) {
    EXPECT_THAT(error_of([&] { read_tape(example.first, "t.tape"); }), HasSubstr(example.second));
  }
}

}  // namespace
}  // namespace jumplab
