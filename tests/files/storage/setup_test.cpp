#include "files/storage/library.h"

#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(BuiltIns, AllLoadAndDescribeThemselves) {
  EXPECT_EQ(built_in_levels().front().name, "lab");
  for (const auto& entries : {built_in_levels(), built_in_presets()}) {
    for (const CatalogueEntry& entry : entries) {
      EXPECT_FALSE(entry.description.empty()) << entry.name;
    }
  }
  EXPECT_TRUE(preset("Default") == Tuning{});
}

TEST(Names, GetTheNearestRealOneWhenMistyped) {
  const TempFolder folder;
  EXPECT_THAT(error_of([] { load_level({"clasic"}); }), HasSubstr("did you mean \"classic\"?"));
  EXPECT_THAT(error_of([&] { load_tuning({folder.write("t.toml", "\nbase = 'flaoty'")}); }),
              HasSubstr("t.toml:2: base: unknown preset \"flaoty\"; did you mean \"floaty\"?"));
  EXPECT_THAT(
      error_of([&] { load_setup({.tape = folder.write("a.tape", "level lab\ntuning ise")}); }),
      HasSubstr("a.tape:2: tuning: "));
  Warnings warnings;
  load_setup({folder.write("l.toml", "size = [9, 9]\nspawn = [1, 1]\ntuning = 'ise'")});
  EXPECT_THAT(warnings.all().at(0),
              testing::AllOf(HasSubstr("l.toml:3: tuning: "), HasSubstr("\"ice\"")));
  EXPECT_EQ(error_of([] { load_tuning({"none.toml"}); }), "none.toml: no such file");
}

TEST(Setup, FollowsPathsFromTheFileThatNamesThem) {
  const TempFolder folder;
  folder.write("levels/feel/t.toml", "[jump]\nspeed = 123");
  folder.write("levels/l.toml", "size = [99, 99]\nspawn = [9, 9]\ntuning = 'feel/t.toml'");
  const jumplab::Setup setup = load_setup({.tape = folder.write("a.tape", "level levels/l.toml")});
  EXPECT_EQ(setup.tuning_with_settings().jump.speed, 123);
}

TEST(Setup, LetsTheCommandLineWinOverTheTape) {
  const TempFolder folder;
  const std::string tape = folder.write("a.tape", "level missing.toml\ntuning ice\nseed 5");
  EXPECT_TRUE(load_setup({.level = "pits", .tape = tape}).tuning_with_settings() == preset("ice"));
  EXPECT_EQ(load_setup({.level = "pits", .tape = tape}).seed, Seed{5});

  const jumplab::Setup setup =
      load_setup({"pits", "floaty", tape, {parse_setting("jump.speed=1", {})}, Seed{9}});
  EXPECT_TRUE(setup.tuning_with_settings() == tuned("jump.speed=1", preset("floaty")));
  EXPECT_EQ(setup.seed, Seed{9});
}

}  // namespace
}  // namespace jumplab
