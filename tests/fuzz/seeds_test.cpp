#include <gtest/gtest.h>

#include "fuzz/options.h"
#include "fuzz/readers.h"
#include "support/paths.h"

namespace jumplab {
namespace {

// So that the fuzzer's own checks cannot rot.
TEST(TheFuzzersReaders, LoadAGoodFileAndSurviveItCutOffAnywhere) {
  const std::array<const char*, reader_names.size()> seeds{
      "formats/tuning-1.toml", "formats/level-1.toml",
      "formats/tape-1.tape",   "formats/replay-1.replay",
      "original/tap_jump.csv", "formats/settings-1.toml",
      "maps/room.tmx",         "maps/cave.ldtk",
      "maps/godot/level.tscn", "formats/project-1.jumplab",
      "formats/art-1.json",    "art/tiles.png"};
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    const auto reader = static_cast<Reader>(index);
    const std::string whole = bytes_of(source_path("tests/data") / seeds.at(index));
    EXPECT_TRUE(feed(reader, whole)) << seeds.at(index);
    for (std::size_t size = 0; size < whole.size(); size += 13) {
      EXPECT_NO_THROW(feed(reader, whole.substr(0, size))) << seeds.at(index) << ", " << size;
    }
  }
}

TEST(TheFuzzersOptions, ReachTheCommand) {
  const std::string map = bytes_of(source_path("tests/data/maps/cave.ldtk"));
  EXPECT_TRUE(feed_with_options(Reader::ldtk, "import view=top output=ignored", map));
  EXPECT_FALSE(feed_with_options(Reader::ldtk, "import view=none", map));
  EXPECT_TRUE(feed_with_options(Reader::tuning, "sim set=jump.speed=5", "run.speed = 1"));
}

}  // namespace
}  // namespace jumplab
