#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class AFileInAnOldCodePage : public testing::Test {
 protected:
  TempFolder folder;
  std::string bytes = "description = 'Größe'\n# caf\xE9\n[jump]\nspeed = 700\n";
  std::string tuning = folder.write("a.toml", bytes);
};

TEST_F(AFileInAnOldCodePage, GivesTheSameNumbersAndANote) {
  const Outcome outcome = run_jumplab({"measure", "--tuning", tuning});
  EXPECT_EQ(outcome.out, run_jumplab({"measure", "--set", "jump.speed=700"}).out);
  EXPECT_THAT(outcome.err, HasSubstr("a.toml:2: is not UTF-8"));
}

TEST_F(AFileInAnOldCodePage, IsNamedWhateverItsKind) {
  const auto spoiled = [&](const std::string& name, const std::string& before,
                           const std::string& after) {
    return folder.write(name, before + "\xE9" + after);
  };
  const Path data = source_path("tests/data");
  const std::string level = spoiled("level.toml", "size = [99, 99]\nspawn = [9, 9]\n#", "");
  const std::string trace = spoiled("a.csv", "", "\ntick,x\n1,0");
  const std::string replay =
      spoiled("a.replay", bytes_of(data / "formats/replay-1.replay") + "#", "");
  spoiled("a.tsx", R"(<tileset tilewidth="8" tileheight="8" name=")", R"("/>)");
  const std::string map = folder.write(
      "a.tmx", R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="9" height="9">)"
               R"(<tileset firstgid="1" source="a.tsx"/></map>)");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"sim", level, "--ticks", "1"}, "level.toml:3: is not UTF-8"},
      {{"sim", "lab", "--tuning", tuning, "--ticks", "1"}, "a.toml:2: is not UTF-8"},
      {{"sim", "lab", "--tape", spoiled("a.tape", "1 #", "")}, "a.tape:1: is not UTF-8"},
      {{"sim", map, "--ticks", "1"}, "a.tsx:1: is not UTF-8"},
      {{"import", map}, "a.tsx:1: is not UTF-8"},
      {{"diff", trace, trace}, "a.csv:1: is not UTF-8"},
      {{"verify", replay}, "is not UTF-8"}};
  for (const auto& [words, note] : cases) {
    const Outcome outcome = run_jumplab(words);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr(note));
  }
}

TEST_F(AFileInAnOldCodePage, IsCopiedOnceBeforeItIsRewrittenAndKeepsItsGoodText) {
  const std::vector<std::string> fit{"fit", "--tuning", tuning, "--height", "90", "-o", tuning};
  EXPECT_THAT(run_jumplab(fit).err, HasSubstr("a copy is kept as " + tuning + "-001.bak"));
  EXPECT_EQ(bytes_of(tuning + "-001.bak"), bytes);
  EXPECT_THAT(bytes_of(tuning),
              testing::AllOf(HasSubstr("Größe"), HasSubstr("# caf\uFFFD\n[jump]")));
  EXPECT_EQ(run_jumplab(fit).status, 0);
  EXPECT_FALSE(path_exists(tuning + "-002.bak"));
}

TEST_F(AFileInAnOldCodePage, IsNamedAsTheCauseOfASyntaxError) {
  EXPECT_THAT(
      run_jumplab({"measure", "--tuning", folder.write("b.toml", "base = \x93ice\x94")}).err,
      HasSubstr("b.toml:1: base: this line is not UTF-8"));
}

}  // namespace
}  // namespace jumplab
