#include <gmock/gmock.h>

#include "files/formats/tape_file.h"
#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

// By then the player stands at 73, 364, and has landed.
Outcome expecting(const std::string& lines) {
  const TempFolder folder;
  return run_jumplab(
      {"sim", "classic", "--trace", "none", "--tape", folder.write("a.tape", "5\n" + lines)});
}

TEST(AnExpectLine, ComparesAColumnWithABound) {
  for (const char* holds : {"x < 74", "x <= 73", "x >= 73", "X>72,5", "y >-1", "tick< 6"}) {
    EXPECT_EQ(expecting(std::string("expect ") + holds).status, 0) << holds;
  }
  for (const char* fails : {"x < 73", "x <= 72", "x >= 74", "x > 73"}) {
    EXPECT_EQ(expecting(std::string("expect ") + fails).status, 1) << fails;
  }
  EXPECT_THAT(expecting("expect x > 80").err,
              HasSubstr("a.tape:2: after tick 5: expected x to be > 80, but it is 73"));
  EXPECT_EQ(expecting("expect x => 3").status, 2);
  EXPECT_EQ(expecting("expect x <").status, 2);
}

TEST(AnExpectLine, SaysThatAnEventDidNotHappenSinceThePreviousOne) {
  EXPECT_EQ(expecting("expect no event jump\n5\nexpect no event land").status, 0);
  EXPECT_THAT(expecting("expect no event land").err,
              HasSubstr("expected no event land, but it happened"));
  EXPECT_EQ(expecting("expect event land\nexpect no event land").status, 0)
      << "it happened only once";
  EXPECT_THAT(expecting("expect no land").err, HasSubstr("expect no event hurt"));
}

TEST(AnExpectLine, IsWrittenAsItWasRead) {
  const std::string text = "format 1\n5\nexpect vy <= -0.5\nexpect no event hurt\n";
  EXPECT_EQ(write_tape(read_tape(text, "tape")), text);
}

}  // namespace
}  // namespace jumplab
