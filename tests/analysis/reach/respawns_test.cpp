#include "analysis/reach/reach.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

constexpr const char* beside_spikes =
    "size = [720, 400]\nspawn = [50, 364]\nsolids = [[0, 364, 720, 36]]\n"
    "checkpoints = [[200, 364], [310, 364]]\nhazards = [[320, 354, 64, 10]]\n";

std::vector<UnsafeRespawn> unsafe_in(const Level& level) {
  return find_unsafe_respawns(Rig(level).simulation().stage());
}

TEST(AnUnsafeRespawn, IsNamedByReachAndByTheEditor) {
  const TempFolder folder;
  const std::string level = folder.write("level.toml", beside_spikes);
  EXPECT_THAT(
      run_jumplab({"reach", level}).out,
      HasSubstr("Unsafe respawns\n  checkpoint at 310, 364: the player is hurt by a hazard"));
  EXPECT_THAT(run_jumplab({"reach", level, "--json"}).out, HasSubstr("\"always\": true"));
  EXPECT_TRUE(AppDriver({.level = level}, {.edit = true}).says("unsafe respawn"));
  EXPECT_FALSE(AppDriver({.level = "classic"}, {.edit = true}).says("unsafe respawn"));
}

TEST(AnUnsafeRespawn, MayDependOnARaft) {
  Level level = open_room({100, 150});
  level.checkpoints = {{250, 150}};
  level.pits = {Rect{200, 0, 400, 300}};
  level.movers = {{{200, 110, 96, 80}, {300, 0}, 20, 0, true}};
  const auto unsafe = unsafe_in(level);
  ASSERT_EQ(unsafe.size(), 1);
  EXPECT_EQ(unsafe[0].death, Event::fell);
  EXPECT_FALSE(unsafe[0].always);
}

TEST(AnUnsafeRespawn, MayBeALongFallFromTheSpawn) {
  const auto unsafe = unsafe_in({.size = {400, 2000}, .spawn = {100, 100}});
  ASSERT_EQ(unsafe.size(), 1);
  EXPECT_EQ(unsafe[0].checkpoint, std::nullopt);
}

TEST(AnUnsafeRespawn, IsInNoBuiltInLevel) {
  for (const CatalogueEntry& level : built_in_levels()) {
    EXPECT_EQ(
        find_unsafe_respawns(Simulation(load_setup({.level = level.name}).start()).stage()).size(),
        0)
        << level.name;
  }
}

}  // namespace
}  // namespace jumplab
