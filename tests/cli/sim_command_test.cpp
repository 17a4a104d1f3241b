#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class PythonJumpLab : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Tapes, PythonJumpLab,
                         testing::Values("buffered_jump", "coyote_last_tick", "coyote_too_late",
                                         "full_jump", "run_into_wall", "tap_jump", "wander_1",
                                         "wander_2"));

TEST_P(PythonJumpLab, IsMatchedOnEveryTick) {
  const std::string stem = (source_path("tests/data/original") / GetParam()).string();
  const auto ours = split(
      run_jumplab({"sim", "classic", "--tuning", "original", "--tape", stem + ".tape"}).out, '\n');
  const auto theirs = split(bytes_of(stem + ".csv"), '\n');
  ASSERT_GT(theirs.size(), 30U);
  ASSERT_EQ(ours.size(), theirs.size());
  for (std::size_t row = 1; row < ours.size(); ++row) {
    const auto expected = split(theirs[row], ',');
    for (std::size_t column = 0; column < expected.size(); ++column) {
      ASSERT_NEAR(std::stod(split(ours[row], ',')[column]), std::stod(expected[column]), 1e-6)
          << theirs[row];
    }
  }
}

TEST(Sim, PrintsARowAfterEachTickAndIdlesAfterTheTape) {
  const TempFolder folder;
  const Outcome outcome =
      run_jumplab({"sim", "--tape", folder.write("a.tape", "level classic\n1\n1 jump"), "--ticks",
                   "3", "--set", "jump.gravity=3600", "--set", "jump.release_gravity_scale=1"});
  EXPECT_EQ(outcome.out,
            "tick,x,y,vx,vy,grounded,pit,events\n1,73,364,0,0,1,none,land\n"
            "2,73,353.5,0,-600,0,none,jump\n3,73,344,0,-540,0,none,\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Sim, PrintsBallsThatRoundTripExactly) {
  const auto lines =
      split(run_jumplab({"sim", "--seed", "4", "classic", "--ticks", "50", "--trace", "balls"}).out,
            '\n');
  ASSERT_EQ(lines.size(), 151U);
  EXPECT_EQ(lines.front(), "tick,ball,x,y,vx,vy");
  EXPECT_THAT(lines.back(), testing::StartsWith("50,2,"));
  EXPECT_EQ(std::stod(split(lines.back(), ',')[3]),
            Rig(built_in_level("classic"), {}, Seed{4}).wait(50).balls()[2].position.y);
}

TEST(Sim, ExitsWithOneOnAnUnmetExpectation) {
  const TempFolder folder;
  const std::string tape = folder.write("a.tape", "5\nexpect x 70 1");
  const Outcome outcome = run_jumplab({"sim", "classic", "--tape", tape, "--trace", "none"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err,
              HasSubstr("a.tape:2: after tick 5: expected x to be 70 within 1, but it is 73"));
  EXPECT_THAT(run_jumplab({"sim", "classic", "--tape", tape, "--ticks", "2"}).err,
              HasSubstr("not checked"));
}

TEST(Sim, EndsAtTheGoalAndChecksTheRemainingExpectationsThere) {
  const TempFolder folder;
  const std::string level = folder.write(
      "l.toml", "view = 'top'\nsize = [500, 99]\nspawn = [50, 50]\ngoal = [100, 0, 9, 99]");
  const Outcome outcome = run_jumplab(
      {"sim", level, "--tape", folder.write("a.tape", "600 right\nexpect event goal\nexpect x 0")});
  EXPECT_THAT(outcome.out, testing::EndsWith(",goal\n"));
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("a.tape:3"), testing::Not(HasSubstr("a.tape:2"))));
}

TEST(Sim, MeetsTheExpectationsOfEveryBuiltInTape) {
  std::string tapes;
  for (const std::string_view name : built_in_names(AssetKind::tape)) {
    EXPECT_EQ(run_jumplab({"sim", "--tape", std::string(name)}).err, "");
    tapes += find_built_in(AssetKind::tape, name).value().text;
  }
  EXPECT_THAT(tapes, HasSubstr("\nexpect "));
}

}  // namespace
}  // namespace jumplab
