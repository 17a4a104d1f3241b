#include <gmock/gmock.h>

#include "analysis/feel/measure.h"
#include "files/storage/library.h"
#include "support/cli.h"
#include "support/process.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(MeasureCommand, PrintsJsonInTheTuningsOwnPixels) {
  const TempFolder folder;
  const std::string json =
      folder.write("a.json", run_jumplab({"measure", "--tuning", "celeste", "--json"}).out);
  Process python({"python3", "-c",
                  "import json, sys; m = json.load(open(sys.argv[1])); "
                  "print(round(m['jump_height'], 2), m['coyote_ticks'])",
                  json});
  EXPECT_EQ(python.wait(), 0);
  EXPECT_EQ(python.output(), "26.75 5\n");
  EXPECT_THAT(run_jumplab({"measure", "--set", "jump.gravity=0"}).out, HasSubstr("never"));
}

TEST(FitCommand, SavesATuningThatMeasuresSoAndKeepsTheFilesComments) {
  const TempFolder folder;
  const std::string path = folder.write("a.toml", "[jump]\r\nspeed = 1 # mine\r\n");
  ASSERT_EQ(run_jumplab({"fit", "--height", "3tiles", "--time-to-apex", "0,35", "--distance", "160",
                         "-o", path})
                .status,
            0);
  const Figures found = measure(preset(path));
  EXPECT_NEAR(found[Figure::jump_height].value(), 96, 0.25);
  EXPECT_NEAR(found[Figure::time_to_apex].value(), 0.35, 1e-9);
  EXPECT_NEAR(found[Figure::jump_distance].value(), 160, 0.25);
  EXPECT_THAT(bytes_of(path), HasSubstr(" # mine\r\n"));
}

TEST(FitCommand, KeepsACopyOfAFileThatIsNoTuning) {
  const TempFolder folder;
  const std::string path = folder.write("a.toml", "jump.gravty = 1234");
  EXPECT_THAT(run_jumplab({"fit", "--height", "90", "-o", path}).err, HasSubstr("a copy is kept"));
  EXPECT_EQ(bytes_of(folder / "a.toml-001.bak"), "jump.gravty = 1234");
}

TEST(FitCommand, SaysWhatIsNearestToAnImpossibleTarget) {
  const Outcome outcome = run_jumplab({"fit", "--height", "64", "--tap-height", "100"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              HasSubstr("tap_height cannot be 100.00 px (3.12 tiles); the nearest is 64.00 px"));
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(run_jumplab({"fit"}).status, 2);
  EXPECT_EQ(run_jumplab({"fit", "--height", "-1"}).status, 2);
}

TEST(AFittedJump, IsPlayedAsItIsMeasuredOnAFloorAtAnyHeight) {
  const TempFolder folder;
  const std::string tuning = folder / "fit.toml";
  run_jumplab(
      {"fit", "--height", "4tiles", "--time-to-apex", "0.4", "--distance", "5tiles", "-o", tuning});
  EXPECT_THAT(run_jumplab({"measure", "--tuning", tuning}).out,
              testing::ContainsRegex("Distance +160.00 px"));
  for (const double floor : {100, 364, 400, 1001}) {
    Rig rig({.size = {2000, 2000}, .spawn = {50, floor}, .solids = {{0, floor, 2000, 36}}},
            load_tuning({tuning}).file.tuning);
    const double takeoff = rig.hold("right", 60).position().x;
    rig.hold_until("right jump", Event::land);
    EXPECT_NEAR(rig.position().x - takeoff, 160, 1e-6) << floor;
  }
}

}  // namespace

}  // namespace jumplab
