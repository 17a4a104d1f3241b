#include <gmock/gmock.h>

#include "files/kit/kit.h"
#include "support/app_driver.h"
#include "support/cli.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(TheExportDialog, SavesAKitAndLinksTheProjectToIt) {
  const TempFolder folder;
  AppDriver driver({.level = "classic"});
  driver.session().opener.open_file(
      folder.write("game.jumplab", "levels = 'classic'\ntuning = 'ice'"));
  driver.frames(3);
  driver.choose("File", "Export tuning…");
  driver.click("Unity button");
  driver.click("Save… button");
  driver.click("Save button");
  EXPECT_TRUE(path_exists(folder / "jump_lab/JumpLabPlayer.cs"));
  EXPECT_TRUE(preset(folder / "jump_lab/tuning.json") == preset("ice"));
  EXPECT_EQ(driver.session().project.open()->project.kit.name, "jump_lab");
}

TEST(AGamesTrace, IsShownWithItsPartingAndCanBeFittedTo) {
  const TempFolder folder;
  const std::string csv = folder.write(
      "game.csv", run_jumplab({"sim", "--tape", "calibrate", "--set", "run.accel=1000"}).out);
  AppDriver driver({.level = "classic"});
  driver.session().opener.open_file(csv);
  driver.frames(3);
  EXPECT_TRUE(driver.says("your game"));

  driver.choose("File", "Go to where the trace parts");
  const TraceComparer::Comparison& shown = *driver.session().trace.shown();
  EXPECT_EQ(driver.bench().run().shown().tick() - shown.ticks_before, 62);
  EXPECT_TRUE(driver.says("parts at tick 62"));

  driver.choose("File", "Fit the tuning to the trace");
  driver.session().tend_files({});
  EXPECT_TRUE(driver.tuning() == tuned("run.accel=1000"));
  EXPECT_FALSE(shown.gap.parting);

  driver.session().opener.open_level("lab");
  driver.session().tend_files({});
  EXPECT_EQ(driver.session().trace.shown(), nullptr);
}

TEST(AGamesTrace, WaitsForItsTapeAndTheLevelOfThat) {
  const TempFolder folder;
  const std::string tape = folder.write("a.tape", "level pits\n20 right");
  AppDriver driver({.level = "classic"});
  driver.session().opener.open_file(
      folder.write("game.csv", run_jumplab({"sim", "--tape", tape}).out));
  EXPECT_THAT(notices_of(driver.bench()), testing::HasSubstr("open the tape"));
  driver.session().opener.open_file(tape);
  EXPECT_THAT(notices_of(driver.bench()), testing::HasSubstr("stays within 0.000 px"));
}

}  // namespace
}  // namespace jumplab
