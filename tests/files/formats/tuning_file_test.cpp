#include "files/formats/tuning_file.h"

#include <gmock/gmock.h>

#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

Tuning read(std::string text) {
  const auto find = [](std::string_view name, const Place&) { return preset(std::string(name)); };
  return read_tuning(std::move(text), "t.toml", find).tuning;
}

std::string tuning_error(const std::string& text) {
  return error_of([&] { read(text); });
}

TEST(TuningFile, ReadsBackExactlyWhatWasWritten) {
  for_all(100, [] {
    const Tuning tuning = any_tuning();
    ASSERT_TRUE(read(write_tuning({tuning, "a \"quoted\"\nnote"})) == tuning);
  });
}

TEST(TuningFile, IsWrittenWithEveryKeyAndShortNumbers) {
  const std::string text = write_tuning({tuned("jump.coyote=0.35")});
  EXPECT_THAT(text, HasSubstr("\ncoyote = 0.35\n"));
  for (const Parameter& parameter : parameters()) {
    EXPECT_THAT(text, HasSubstr(std::string("\n").append(parameter.name()).append(" = ")));
  }
}

TEST(TuningFile, TakesMissingKeysFromItsBase) {
  EXPECT_TRUE(read("base = 'floaty'\n[jump]\nspeed = 500") ==
              tuned("jump.speed=500", preset("floaty")));
}

TEST(TuningFile, ConvertsMissingKeysToItsOwnTileSize) {
  const Tuning tuning = read("[jump]\nspeed = 105\n[world]\ntile = 8");
  EXPECT_EQ(tuning.ball.kick_speed, 155);
  EXPECT_EQ(tuning.jump.speed, 105);
}

TEST(TuningFile, ForgivesLetterCaseAndQuotedNumbers) {
  EXPECT_TRUE(
      read("FORMAT = '1'\n[Jump]\nGravity = \"1500\"\ncoyote = '0,2'\n[WALK]\nmodel = "
           "'Constant'\nnormalize = False") ==
      tuned("jump.gravity=1500; jump.coyote=0.2; walk.model=constant; walk.normalize=false"));
}

TEST(TuningFile, NamesTheFileLineKeyAndRemedyOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[jump]\n\ngravty = 1",
       "t.toml:3: jump.gravty: unknown tuning key; did you mean \"jump.gravity\"?"},
      {"[run]\ngravity = 1", "did you mean \"jump.gravity\"?"},
      {"gravity = 1", "t.toml:1: gravity: unknown key; did you mean \"jump.gravity\"?"},
      {"[jmup]\nspeed = 1", "t.toml:1: jmup: unknown group; did you mean \"jump\"?"},
      {"[jump]\nspeed = -1",
       "t.toml:2: jump.speed: -1 is out of range; it must be from 0 to 20000"},
      {"[jump]\nspeed = nan", "nan is not a finite number"},
      {"[jump]\nspeed = true", "must be a number from 0 to 20000, not true or false"},
      {"[walk]\nnormalize = 1", "must be true or false, not a number"},
      {"[world]\ntick_rate = 59.5", "must be a whole number, not 59.5"},
      {"[world]\nintegrator = 'eular'", "did you mean \"euler\"?"},
      {"[world]\nintegrator = euler", "t.toml:2: integrator: text needs quotes, as in \"euler\""},
      {"[jump]\ncoyote = 0,12", "t.toml:2: coyote: a comma cannot stand in a number here"},
      {"[jump]\nspeed = 1\nSpeed = 2", "is given twice"},
      {"[pit]\ncurve = [[1, 0], [0, 1]]", "points must be in order of time"},
      {"[pit]\ncurve = []", "must have 1 to 64 points"},
      {"format = 2\n[future]\nkey = 1", "t.toml:1: format: 2 is newer than this Jump Lab"},
      {"size = [1, 1]\nspawn = [0, 0]", "this is a level file"},
      {"[.a]", "t.toml:1: not valid TOML"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(tuning_error(text), HasSubstr(message));
}

TEST(TuningFile, RefusesNestingThatWouldOverflowTheParser) {
  std::string dotted = "a";
  for (int part = 0; part < 100'000; ++part) dotted += ".a";
  EXPECT_THAT(tuning_error(dotted + " = 1"), HasSubstr("deeper than the limit of 64"));
  EXPECT_THAT(tuning_error("a = " + std::string(65, '[')),
              HasSubstr("deeper than the limit of 64"));
  EXPECT_EQ(tuning_error("description = '" + std::string(99, '[') + "' # " + dotted), "no error");
}

TEST(Setting, TakesADecimalCommaUnlessItIsAmbiguous) {
  EXPECT_EQ(tuned("jump.coyote=0,12").jump.coyote, 0.12);
  EXPECT_EQ(tuned("jump.release_gravity_scale=2,625").jump.release_gravity_scale, 2.625);
  EXPECT_THAT(error_of([] { tuned("jump.gravity=1,900"); }), HasSubstr("could mean 1900 or 1.9"));
}

TEST(Setting, ExplainsWhatIsMissingOrMalformed) {
  EXPECT_THAT(error_of([] { tuned("jump.gravity"); }),
              HasSubstr("needs a value, as in jump.gravity=1900"));
  EXPECT_THAT(error_of([] { tuned("jump.gravity=12px"); }), HasSubstr("not \"12px\""));
  EXPECT_THAT(error_of([] { tuned("pit.curve=[[0, 1]"); }),
              HasSubstr("test: pit.curve: not valid TOML"));
}

}  // namespace
}  // namespace jumplab
