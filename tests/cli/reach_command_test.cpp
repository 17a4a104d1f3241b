#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/process.h"

namespace jumplab {
namespace {

class ReachCommand : public testing::Test {
 protected:
  TempFolder folder;
  std::string level = folder.write("step.toml",
                                   "size = [600, 400]\nspawn = [40, 380]\ngoal = [560, 200, 40, "
                                   "40]\ncoins = [[50, 20], [100, 370]]\n"
                                   "solids = [[0, 380, 300, 20], [300, 240, 300, 160]]");
};

TEST_F(ReachCommand, FailsWhenTheGoalIsNotFoundAndWritesNoProof) {
  const Outcome outcome = run_jumplab({"reach", level, "--proof", folder / "a.tape"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::StartsWith("Goal: not found"));
  EXPECT_FALSE(path_exists(folder / "a.tape"));
  EXPECT_EQ(run_jumplab({"reach", "classic"}).status, 0) << "it has no goal";
}

TEST_F(ReachCommand, WritesAProofThatNeedsNothingElse) {
  for (const auto& [flag, value] : {std::pair{"--set", "jump.speed=800"}, {"--from", "400,100"}}) {
    ASSERT_EQ(run_jumplab({"reach", level, flag, value, "--proof", folder / "a.tape"}).status, 0);
    const Outcome played = run_jumplab({"sim", "--tape", folder / "a.tape"});
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.out, testing::EndsWith("goal\n"));
  }
}

TEST_F(ReachCommand, PrintsJson) {
  const std::string json = folder.write(
      "a.json", run_jumplab({"reach", level, "--set", "jump.speed=800", "--json"}).out);
  Process python({"python3", "-c",
                  "import json, sys; r = json.load(open(sys.argv[1])); j = r['tightest']; "
                  "print(r['goal'], [c['reached'] for c in r['coins']], r['surfaces'][j['to']], j "
                  "in r['jumps'])",
                  json});
  python.wait();
  EXPECT_EQ(python.output(),
            "reached [False, True] {'kind': 'solid', 'x': 300, 'y': 240, 'width': 300, 'height': "
            "160, 'reached': True} True\n");
}

TEST_F(ReachCommand, SaysWhenItStopsAtItsBudget) {
  EXPECT_THAT(run_jumplab({"reach", "gym", "--budget", "20000"}).err,
              testing::HasSubstr("stopped at its budget"));
  EXPECT_THAT(run_jumplab({"reach", level, "--from", "9000,0"}).err,
              testing::HasSubstr("x: 9000 is out of range"));
}

}  // namespace

}  // namespace jumplab
