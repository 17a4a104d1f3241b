#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr const char* short_course =
    "size = [300, 99]\nspawn = [20, 80]\nsolids = [[0, 80, 300, 9]]\ngoal = [200, 50, 9, 30]";

class AnOutput : public testing::Test {
 protected:
  // Each command that writes text, up to the name of its output.
  std::vector<Words> writers() const {
    return {{"fit", "--height", "90", "-o"},
            {"export", "--to", "toml", "-o"},
            {"export", "--to", "json", "-o"},
            {"import", source_path("tests/data/maps/room.tmx"), "-o"},
            {"sim", "lab", "--ticks", "2", "--record"},
            {"reach", folder.write("course.toml", short_course), "--proof"}};
  }

  TempFolder folder;
};

TEST_F(AnOutput, NeverReplacesAMap) {
  const std::string map = bytes_of(source_path("tests/data/maps/cave.ldtk"));
  for (const char* name : {"cave.ldtk", "cave.json"}) {
    for (Words words : writers()) {
      words.push_back(folder.write(name, map));
      EXPECT_THAT(run_jumplab(words).err, HasSubstr("a map is never written")) << words.front();
      EXPECT_EQ(bytes_of(folder / name), map);
    }
  }
}

TEST_F(AnOutput, KeepsACopyOfAFileOfAnotherKind) {
  for (Words words : writers()) {
    words.push_back(folder.write("work.toml", "my work"));
    EXPECT_THAT(run_jumplab(words).err, HasSubstr("a copy is kept")) << words.front();
    EXPECT_EQ(bytes_of(folder / "work.toml-001.bak"), "my work");
    std::filesystem::remove(folder / "work.toml-001.bak");
  }
}

TEST_F(AnOutput, ReplacesItsOwnKindWithoutFuss) {
  const std::array names{"a.toml", "b.toml", "c.json", "d.toml", "e.replay", "f.tape"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    Words words = writers().at(index);
    words.push_back(folder / names.at(index));
    EXPECT_EQ(run_jumplab(words).status, 0);
    EXPECT_EQ(run_jumplab(words).status, 0);
  }
  EXPECT_EQ(folder.file_count(), names.size() + 1);
}

TEST_F(AnOutput, ThatIsAProofFailsOnALevelWithNoGoal) {
  EXPECT_EQ(run_jumplab({"reach", "classic"}).status, 0);
  EXPECT_EQ(run_jumplab({"reach", "classic", "--proof", folder / "a.tape"}).status, 1);
}

TEST(AnInput, OfTheWrongKindIsNamedAsSuch) {
  const Path files = source_path("tests/data/formats");
  EXPECT_THAT(run_jumplab({"sim", "lab", "--tape", files / "tuning-1.toml"}).err,
              HasSubstr("is a tuning or a level, not a tape"));
  EXPECT_THAT(run_jumplab({"measure", "--tuning", files / "replay-1.replay"}).err,
              HasSubstr("is a replay, not a tuning"));
  EXPECT_THAT(run_jumplab({"measure", "--tuning", files / "tape-1.tape"}).err,
              HasSubstr("is a tape, not a tuning"));
}

TEST(Help, IsAlsoAWord) {
  EXPECT_THAT(run_jumplab({"help", "sim"}).out, HasSubstr("--trace"));
  EXPECT_EQ(run_jumplab({"help", "sim"}).out, run_jumplab({"sim", "--help"}).out);
}

}  // namespace
}  // namespace jumplab
