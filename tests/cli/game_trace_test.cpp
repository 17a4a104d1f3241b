#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class FitCommandWithATrace : public testing::Test {
 protected:
  Outcome fit(std::string_view csv, const std::string& tape = "calibrate") {
    return run_jumplab({"fit", "--tape", tape, "--trace-file", folder.write("game.csv", csv), "-o",
                        folder / "a.toml"});
  }

  TempFolder folder;
};

TEST_F(FitCommandWithATrace, SavesTheTuningAndSaysWhatIsLeft) {
  const std::string trace =
      run_jumplab({"sim", "--tape", "calibrate", "--set", "jump.gravity=1500"}).out;
  const Outcome outcome = fit("An engine v1.0\n" + trace + "landed at (3, 4)\nERROR: it leaked\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("jump.gravity = 1500 (was 1900)"),
                                          HasSubstr("within 0.001 px"), HasSubstr("could not show"),
                                          HasSubstr("jump.coyote only roughly")));
  EXPECT_TRUE(preset(folder / "a.toml") == tuned("jump.gravity=1500"));
}

TEST_F(FitCommandWithATrace, FailsForATraceThatNoTuningGives) {
  const Outcome outcome = fit("x,y\n1280,200\n1280,200\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("parts from the trace at tick 1"),
                                          HasSubstr("middle of the feet")));
}

TEST_F(FitCommandWithATrace, NamesWhatIsWrongWithItsInput) {
  EXPECT_THAT(fit("tick,x\n1,0").err, HasSubstr("needs the columns x and y"));
  EXPECT_THAT(fit("tick,x,y\n").err, HasSubstr("has no rows"));
  EXPECT_THAT(fit("tick,x,y\n0,0,0").err, HasSubstr("game.csv:2: tick: is 0 where 1 is due"));
  EXPECT_THAT(fit("tick,x,y\n1,0,0\n3,0,0").err, HasSubstr("is 3 where 2 is due"));
  EXPECT_THAT(fit("x,y\n1e9,0").err, HasSubstr("out of range"));
  EXPECT_THAT(fit("x,y\n0,0", folder.write("a.tape", "level lab\nset run.speed 1\n5")).err,
              HasSubstr("a.tape:2: a fit seeks one tuning"));
  EXPECT_THAT(run_jumplab({"fit", "--tape", "calibrate"}).err, HasSubstr("add --trace-file"));
  EXPECT_FALSE(path_exists(folder / "a.toml"));
}

TEST(SimOfAReplay, PrintsTheTraceThatWasRecorded) {
  const TempFolder folder;
  const std::string tape =
      folder.write("a.tape", "20 right\nset jump.speed 400\n30 jump\nrestart\n5");
  const Outcome recorded =
      run_jumplab({"sim", "classic", "--tape", tape, "--record", folder / "a.replay"});
  EXPECT_EQ(run_jumplab({"sim", folder / "a.replay"}).out, recorded.out);
  EXPECT_THAT(run_jumplab({"sim", folder / "a.replay", "--tuning", "ice"}).err,
              HasSubstr("a replay has its own"));
}

}  // namespace
}  // namespace jumplab
