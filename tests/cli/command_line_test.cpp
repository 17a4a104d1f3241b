#include <gmock/gmock.h>
#include <png.h>

#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(CommandLine, PrintsHelpAndVersion) {
  EXPECT_THAT(run_jumplab({"--help"}).out, HasSubstr("shot"));
  EXPECT_THAT(run_jumplab({"sim", "--help"}).out, HasSubstr("--trace"));
  EXPECT_THAT(run_jumplab({"--version"}).out, testing::MatchesRegex("jumplab [0-9.]+\n"));
}

TEST(CommandLine, ExplainsBadUsageAndExitsWithTwo) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"lsit", "did you mean \"list\"?"},
      {"smi classic --ticks 1", "did you mean \"sim\"?"},
      {"sim classic --tick 1", R"(unknown option "--tick"; did you mean "--ticks"?)"},
      {"sim classic --size 1x1", "it is an option of shot"},
      {"shot classic -o a.jpg", "must end in .png"},
      {"sim classic", "give --tape FILE or --ticks N"},
      {"sim --ticks 1", "no level was given"},
      {"sim classic --ticks 100000001", "--ticks: 100000001 is out of range"},
      {"sim classic --ticks 1 --seed -1", "--seed: must be a whole number"},
      {"sim classic --ticks 1 --set jump.gravty=1", "--set: jump.gravty: unknown tuning key"},
      {"sim classic --ticks 1 --trace ball", "did you mean \"balls\"?"},
      {"shot classic", "--output is required"},
      {"shot classic -o a.png --size 900", "must be WIDTHxHEIGHT"},
      {"shot classic -o a.png --tab tuen", "did you mean \"Tune\"?"},
      {"shot classic --size 480x270 -o no/folder/a.png", "its folder does not exist"},
  };
  for (const auto& [words, message] : cases) {
    const Outcome outcome = run_jumplab(split(words, ' '));
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_EQ(outcome.out, "") << words;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(CommandLine, TakesALevelAfterASetting) {
  EXPECT_EQ(run_jumplab({"sim", "--set", "pit.curve=[[0, 1], [1, 2]]", "pits", "--ticks", "1"}).err,
            "");
}

TEST(List, NamesEveryLevelPresetAndKey) {
  const std::string out = run_jumplab({"list"}).out;
  EXPECT_THAT(out, HasSubstr("\n  classic "));
  EXPECT_THAT(out, HasSubstr("\n  arcade "));
  EXPECT_THAT(out, testing::ContainsRegex("jump.gravity +px/s² +0 to 1000000 +1900\n"));
  for (const Parameter& parameter : parameters()) {
    EXPECT_THAT(out, HasSubstr(std::string(parameter.key)));
  }
}

TEST(Shot, ExitsWithOneOnAnUnmetExpectation) {
  const TempFolder folder;
  const Outcome outcome =
      run_jumplab({"shot", "lab", "--tape", folder.write("a.tape", "1\nexpect x 5"), "--size",
                   "480x270", "-o", folder / "a.png"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("a.tape:2"));
  EXPECT_TRUE(path_exists(folder / "a.png"));
}

TEST(Shot, SavesTheSamePictureEachTimeAndObeysItsOptions) {
  const TempFolder folder;
  const auto shoot = [&](const std::string& options) {
    std::vector<std::string> words = split("shot classic --size 640x400 " + options, ' ');
    words.insert(words.end(), {"-o", folder / "a.png"});
    EXPECT_EQ(run_jumplab(words).status, 0);
    return bytes_of(folder / "a.png");
  };
  const std::string plain = shoot("--ticks 30");
  png_image image{.version = PNG_IMAGE_VERSION};
  ASSERT_EQ(png_image_begin_read_from_memory(&image, plain.data(), plain.size()), 1);
  EXPECT_EQ(std::pair(image.width, image.height), std::pair(640U, 400U));
  png_image_free(&image);
  EXPECT_TRUE(shoot("--ticks 30") == plain);
  for (const char* options :
       {"--ticks 31", "--ticks 30 --overlay off", "--ticks 30 --panels off"}) {
    EXPECT_FALSE(shoot(options) == plain) << options;
  }
}

TEST(ARoleForAnEmptyMap, IsRefusedWithAMessage) {
  const TempFolder folder;
  const std::string map = folder.write(
      "empty.tmx",
      R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">)"
      R"(<layer name="a" width="1" height="1"><data encoding="csv">0</data></layer></map>)");
  const Outcome outcome = run_jumplab({"import", map, "--solid", "a"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::HasSubstr("there is none to choose from"));
}

TEST(AUsersText, ReachesTheTerminalAsText) {
  const TempFolder folder;
  const std::string map = folder.write(
      "a\x1b[2J.tmj",
      R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,)"
      R"( "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16}], "layers": [{"type": "tilelayer",)"
      R"( "name": "solid \u001b[31m\u009b\u202e\nsecond", "width": 1, "height": 1, "data": [1]}]})");
  const std::string trace = folder.write("a.csv", "tick,x,y,events\n1,0,0,\x1b[31m\n");
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"import", map},
           {"import", map, "--solid", "x"},
           {"reach", map},
           {"verify", map},
           {"sim", map + "\x07"},
           {"diff", trace, folder.write("b.csv", "tick,x,y,events\n1,0,0,jump\n")}}) {
    const Outcome outcome = run_jumplab(words);
    for (const char* control : {"\x1b", "\x07", "\xc2\x9b", "\nsecond"}) {
      EXPECT_THAT(outcome.out + outcome.err, testing::Not(testing::HasSubstr(control)))
          << words.front();
    }
  }
  EXPECT_THAT(run_jumplab({"import", map}).err,
              testing::HasSubstr(R"(solid \u001B[31m\u009B\u202E\u000Asecond)"));
}

TEST(BadJson, IsRefusedWithItsCause) {
  const TempFolder folder;
  for (const auto& [text, cause] : {std::pair{"{\"a\": 1,\n}", "no comma before }"},
                                    {"{\"a\": [1, ]}", "no comma before ]"},
                                    {"{// mine\n}", "no comments"},
                                    {"{\"a\": 1]", "not valid JSON"},
                                    {"{\"a\": 1,", "is cut off"},
                                    {"{\"a", "is cut off"}}) {
    EXPECT_THAT(run_jumplab({"import", folder.write("a.tmj", text)}).err,
                testing::HasSubstr(cause));
  }
}

TEST(AnEmptyTuning, GivesTheDefaultsAndSaysSo) {
  const TempFolder folder;
  for (const char* text : {"", "\n# later\n"}) {
    const Outcome outcome = run_jumplab({"measure", "--tuning", folder.write("a.toml", text)});
    EXPECT_EQ(outcome.out, run_jumplab({"measure"}).out);
    EXPECT_THAT(outcome.err, testing::HasSubstr("has no values, so all are the defaults"));
  }
}

}  // namespace
}  // namespace jumplab
