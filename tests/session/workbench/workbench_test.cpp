#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "session/commands/commands.h"
#include "session/workbench/session.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class Bench : public testing::Test {
 protected:
  void set(std::string_view setting) { session.tuner.set(parse_setting(setting, {})); }
  const Tuning& playing() const { return bench.simulation().tuning(); }
  std::string notice() const { return notices_of(bench); }

  TempFolder folder;
  Session session{load_setup({.level = "classic"})};
  Workbench& bench = session.bench;
};

TEST_F(Bench, SavesATuningThatOpensAgain) {
  set("jump.gravity=1234.5");
  EXPECT_TRUE(bench.document().has_unsaved_work());
  ASSERT_TRUE(session.saver.tuning().act(folder / "mine.toml"));
  EXPECT_FALSE(bench.document().has_unsaved_work());
  session.opener.open_tuning("ice");
  ASSERT_TRUE(session.opener.open_file(folder / "mine.toml"));
  EXPECT_TRUE(playing() == tuned("jump.gravity=1234.5"));
}

TEST_F(Bench, CarriesOnWithWhatItHadAfterABadFile) {
  set("jump.gravity=1000");
  EXPECT_FALSE(session.opener.open_file(folder.write("bad.toml", "[jump]\nspeed = 1\ngravty = 2")));
  EXPECT_THAT(notice(), HasSubstr("bad.toml:3: jump.gravty"));
  EXPECT_FALSE(session.opener.open_file(folder.write("level.toml", "size = [9, 9]")));
  EXPECT_TRUE(playing() == tuned("jump.gravity=1000"));
  EXPECT_TRUE(bench.document().draft().saved.origin.is_built_in())
      << "so Ctrl+S cannot overwrite the bad file";
  EXPECT_EQ(bench.document().level().origin.name(), "classic");
}

TEST_F(Bench, KeepsChangesUnsavedWhenASaveFails) {
  set("jump.gravity=1000");
  EXPECT_FALSE(session.saver.tuning().act(folder / "missing/mine.toml"));
  EXPECT_TRUE(bench.document().has_unsaved_work());
}

TEST_F(Bench, SetsUnsavedChangesAsideForAnotherPreset) {
  set("jump.gravity=1000");
  session.opener.open_tuning("floaty");
  EXPECT_TRUE(playing() == preset("floaty"));
  session.tuner.resume_draft(0);
  EXPECT_TRUE(playing() == tuned("jump.gravity=1000"));
  command(CommandId::revert_tuning).carry_out(session);
  EXPECT_TRUE(playing() == Tuning{});
  EXPECT_EQ(bench.document().tunings().set_aside().size(), 1U);
}

TEST_F(Bench, UsesALevelsTuningUnlessTheUserChoseOrChangedOne) {
  const std::string icy =
      folder.write("icy.toml", "size = [99, 99]\nspawn = [9, 9]\ntuning = 'ice'");
  session.opener.open_file(icy);
  EXPECT_TRUE(playing() == preset("ice"));
  session.opener.open_level("lab");
  EXPECT_TRUE(playing() == Tuning{});

  set("jump.gravity=1000");
  session.opener.open_file(icy);
  EXPECT_TRUE(playing() == tuned("jump.gravity=1000"));
  session.opener.open_tuning("floaty");
  session.opener.open_file(icy);
  EXPECT_TRUE(playing() == preset("floaty"));
}

TEST_F(Bench, OpensTheNextLevelFromBesideThisOne) {
  folder.write("two.toml", "name = 'Two'\nsize = [99, 99]\nspawn = [9, 9]");
  session.opener.open_file(
      folder.write("one.toml", "size = [99, 99]\nspawn = [9, 9]\nnext = 'two.toml'"));
  EXPECT_TRUE(session.opener.open_next_level());
  EXPECT_EQ(bench.simulation().level().name, "Two");
}

TEST_F(Bench, SaysWhenItKeepsTheUsersTuningOverTheGyms) {
  set("jump.gravity=1000");
  session.opener.open_level("gym");
  EXPECT_THAT(notice(), HasSubstr("the tuning \"gym\""));
  EXPECT_TRUE(playing() == tuned("jump.gravity=1000"));
}

TEST_F(Bench, PlaysATapeAndReportsAnUnmetExpectation) {
  ASSERT_TRUE(session.opener.open_file(
      folder.write("a.tape", "level pits\nset walk.speed 99\n10 right\nexpect y 0")));
  bench.run_ticks(10);
  EXPECT_EQ(bench.document().level().origin.name(), "pits");
  EXPECT_EQ(bench.document().tuning().walk.speed, 99);
  EXPECT_THAT(notice(), HasSubstr("a.tape:4: after tick 10: expected y to be 0"));
  EXPECT_FALSE(bench.run().tape());
}

TEST_F(Bench, RefusesATypedValueOutOfRange) {
  EXPECT_FALSE(session.tuner.set_typed(*find_parameter("jump.speed"), "99999"));
  EXPECT_EQ(notice(), "jump.speed: 99999 is out of range; it must be from 0 to 20000");
  EXPECT_EQ(playing().jump.speed, 660);
}

}  // namespace
}  // namespace jumplab
