#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "files/formats/level_file.h"
#include "physics/level/things.h"
#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class AVerdict : public testing::Test {
 protected:
  static std::string object(std::string_view type, int x) {
    return fmt::format(R"(<object type="{}" x="{}" y="96" width="32" height="32"/>)", type, x);
  }

  std::string room_with(const std::string& objects) {
    return folder.write(
        "room.tmx",
        R"(<map orientation="orthogonal" width="20" height="5" tilewidth="32" tileheight="32">
<objectgroup name="things"><object type="solid" x="0" y="128" width="640" height="32"/>)" +
            objects + "</objectgroup></map>");
  }

  TempFolder folder;
};

TEST_F(AVerdict, IsUnknownFromAGuessedSpawnUnlessAStartIsGiven) {
  const std::string map = room_with(object("exit", 500));
  EXPECT_THAT(run_jumplab({"reach", map}).out,
              testing::StartsWith("Goal: unknown; it was reached, but the start at"));
  EXPECT_THAT(run_jumplab({"reach", map, "--json"}).out,
              testing::ContainsRegex(R"("verdict": *"unknown")"));
  EXPECT_THAT(run_jumplab({"reach", map, "--from", "50,128"}).out,
              testing::StartsWith("Goal: reached\n"));
}

TEST_F(AVerdict, IsUnknownFromOneOfSeveralSpawnsEvenOnceImported) {
  const std::string map =
      room_with(object("player", 50) + object("player", 200) + object("exit", 500));
  const std::string text = run_jumplab({"import", map}).out;
  EXPECT_THAT(run_jumplab({"reach", folder.write("room.toml", text)}).out,
              HasSubstr("the map has several spawns"));

  Level level = read_level(text, "");
  add_thing(Thing::at(ThingKind::spawn, Vec2{90, 128}), level);
  EXPECT_TRUE(level.doubts.empty());
}

TEST_F(AVerdict, HasNoGoalAmongSeparateExits) {
  const auto verdict = [&](int other_exit) {
    return run_jumplab({"reach", room_with(object("player", 50) + object("exit", 500) +
                                           object("exit", other_exit))})
        .out;
  };
  EXPECT_THAT(verdict(0),
              testing::StartsWith("Goal: none, since the map has several separate exits"));
  EXPECT_THAT(verdict(532), testing::StartsWith("Goal: reached\n"));
}

TEST_F(AVerdict, IsUnknownOnceTheBudgetIsSpent) {
  EXPECT_THAT(
      run_jumplab({"reach", "demo", "--budget", "5000"}).out,
      testing::StartsWith("Goal: unknown; it was not found; the search ran out of its budget"));
}

}  // namespace
}  // namespace jumplab
