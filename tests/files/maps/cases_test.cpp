// The maps in tests/data/maps/cases. A `c` map stands for a habit of real games, and an `s` map
// for a point of a format's specification.

#include <gmock/gmock.h>

#include "analysis/reach/reach.h"
#include "files/formats/level_file.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/printers.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Outcome import_case(const std::string& id, std::vector<std::string> options = {}) {
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("tests/data/maps/cases"))) {
    if (!file.path().filename().string().starts_with(id + "_") ||
        file.path().stem() == "s20_room") {
      continue;
    }
    options.insert(options.begin(), {"import", file.path().string()});
    return run_jumplab(options);
  }
  throw std::logic_error("there is no map " + id);
}

Level level_of(const std::string& id, const std::vector<std::string>& options = {}) {
  const Outcome outcome = import_case(id, options);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return read_level(outcome.out, id);
}

double solid_cells(const Level& level) {
  double area = 0;
  for (const Rect& solid : level.solids) area += solid.width * solid.height;
  return area / square(level.tile);
}

bool goal_is_reached(const Level& level) {
  return find_reach({std::make_shared<const Terrain>(level)}).goal_proof.has_value();
}

constexpr Rect the_floor{0, 48, 128, 16};

TEST(AMapCase, HasTheRightNumberOfSolidCells) {
  const std::map<std::string, int> cells{
      {"c01", 18}, {"c03", 26}, {"c04", 8}, {"c05", 8}, {"c07", 6}, {"c23", 8}, {"s01", 4},
      {"s02", 5},  {"s07", 4},  {"s08", 4}, {"s11", 4}, {"s12", 4}, {"s13", 4}, {"s20", 8}};
  for (const auto& [id, count] : cells) EXPECT_EQ(solid_cells(level_of(id)), count) << id;
}

TEST(AMapCase, HasOneSolidAndNoOther) {
  const std::map<std::string, Rect> solids{{"c02", the_floor},        {"c08", the_floor},
                                           {"c13", the_floor},        {"s03", {0, 16, 64, 16}},
                                           {"s03b", {0, 16, 64, 16}}, {"s09", {24, 32, 16, 16}},
                                           {"s10", {20, 16, 16, 16}}, {"s14", {0, 16, 64, 16}},
                                           {"s15", {0, 32, 64, 16}},  {"s16", {0, 32, 48, 16}}};
  for (const auto& [id, solid] : solids) EXPECT_THAT(level_of(id).solids, ElementsAre(solid)) << id;
}

TEST(AMapCase, HasItsSpawn) {
  const std::map<std::string, Vec2> spawns{{"c01", {40, 40}}, {"c19", {104, 48}}, {"c20", {8, 48}}};
  for (const auto& [id, spawn] : spawns) EXPECT_EQ(level_of(id).spawn, spawn) << id;
  EXPECT_EQ(level_of("c03").spawn.y, 48) << "on the ground, and not in it";
  EXPECT_EQ(level_of("c21").spawn.y, 128) << "in the room, and not on its roof";
}

TEST(AMapCase, WhoseGroundFillsItIsSeenFromAbove) {
  EXPECT_EQ(level_of("c01").view, View::top);
  EXPECT_THAT(import_case("c01").err, HasSubstr("fills the map"));
}

TEST(AMapCase, HasNoOneWaysFromArtOrFromItsOnlyTerrain) {
  for (const char* id : {"c02", "c03"}) EXPECT_THAT(level_of(id).one_ways, IsEmpty()) << id;
}

TEST(AMapCase, TakesBareRectanglesAndPropsAsSolid) {
  EXPECT_EQ(level_of("c06").solids.size(), 2U);
  EXPECT_EQ(level_of("c14").solids.size(), 4U);
}

TEST(AMapCase, HasItsHazards) {
  EXPECT_THAT(level_of("c07").hazards,
              UnorderedElementsAre(Rect{48, 48, 16, 16}, Rect{80, 48, 16, 16}));
  EXPECT_EQ(level_of("c08").hazards.size(), 3U);
  EXPECT_THAT(level_of("c18").hazards, ElementsAre(Rect{56, 32, 16, 16}));
  EXPECT_THAT(level_of("s16").hazards, ElementsAre(Rect{48, 32, 16, 16}));
  for (const char* id : {"s04", "s05"}) EXPECT_THAT(level_of(id).hazards, IsEmpty()) << id;
}

TEST(AMapCase, TakesTheOnlyThingThatCouldBeAGoal) {
  for (const char* id : {"c09a", "c09b", "c09c", "c09d", "c09e", "c32"}) {
    EXPECT_EQ(level_of(id).goal, (Rect{112, 32, 16, 16})) << id;
  }
}

TEST(AMapCase, OfSlopedTilesIsARampThatCanBeWalked) {
  EXPECT_GT(Rig(level_of("c10")).hold_until("right", Event::goal), 0);
}

TEST(AMapCase, WithANearlySquareShapeHasAnUnbrokenFloor) {
  EXPECT_THAT(level_of("c11").solids, ElementsAre(the_floor));
}

TEST(AMapCase, GivesLinesAThickness) {
  const Level level = level_of("c12");
  EXPECT_THAT(level.one_ways, ElementsAre(Rect{32, 48, 48, 2}));
  EXPECT_THAT(level.solids, testing::Contains(testing::Field(&Rect::x, 119)));
}

TEST(AMapCase, IsCrossedByItsMoverLadderOrSpring) {
  const Level with_mover = level_of("c15");
  EXPECT_EQ(with_mover.movers.at(0).rect, (Rect{48, 80, 32, 8}));
  EXPECT_EQ(with_mover.movers.at(0).travel, (Vec2{192, 0}));
  for (const char* id : {"c15", "c16", "c17"}) {
    Level level = level_of(id);
    EXPECT_TRUE(goal_is_reached(level)) << id;
    level.movers.clear();
    level.ladders.clear();
    level.springs.clear();
    EXPECT_FALSE(goal_is_reached(level)) << id;
  }
}

TEST(AMapCase, SaysWhatItCouldNotDo) {
  EXPECT_THAT(import_case("c22").err, HasSubstr("does not fit the one-tile gap"));
  EXPECT_THAT(import_case("c23").err, HasSubstr("was taken as art because of its layer"));
  EXPECT_THAT(import_case("s11").err, HasSubstr("elsewhere.tsx"));
  EXPECT_THAT(import_case("s19").err, HasSubstr("open the .ldtk file"));
}

TEST(AMapCase, SeenFromAboveHasWaterThatBlocks) {
  EXPECT_GT(solid_cells(level_of("c24", {"--view", "top"})), 3);
}

TEST(AMapCase, JoinsIntoAWorld) {
  const Level ldtk = level_of("c25", {"--world"});
  EXPECT_EQ(ldtk.size, (Vec2{128, 48}));
  EXPECT_EQ(ldtk.goal, (Rect{112, 16, 16, 16}));
  EXPECT_EQ(ldtk.rooms.size(), 2U);
  EXPECT_EQ(level_of("s20").size, (Vec2{128, 32}));
}

TEST(AMapCase, TakesNamesFromAllItsLevels) {
  EXPECT_EQ(level_of("c26").name, "One");
  EXPECT_EQ(import_case("c26", {"--solid", "Walls"}).status, 0);
  EXPECT_EQ(import_case("c27", {"--solid", "a"}).status, 2);
  EXPECT_EQ(import_case("c28", {"--level", "One", "--hazard", "Mine"}).status, 0);
}

TEST(AMapCase, HasItsOneWays) {
  EXPECT_THAT(level_of("c29").one_ways, ElementsAre(Rect{48, 16, 32, 16}));
  EXPECT_THAT(level_of("c30", {"--skip", "Extras"}).one_ways, IsEmpty());
  EXPECT_THAT(level_of("s06").one_ways, ElementsAre(Rect{0, 16, 64, 4}));
}

TEST(AMapCase, TakesATileByItsNumber) {
  for (const char* tiles : {"tile:2", "tile:2-77"}) {
    const Level level = level_of("c31", {"--one-way", tiles});
    EXPECT_THAT(level.one_ways, ElementsAre(Rect{48, 16, 32, 16}));
    EXPECT_THAT(level.solids, ElementsAre(the_floor));
  }
}

TEST(AMapCase, OfLdtkHasItsSignsTextAndTheTileOfItsSolids) {
  EXPECT_EQ(level_of("s17", {"--sign", "Sign"}).signs.at(0).text, "Mind the gap");
  EXPECT_EQ(level_of("s18").tile, 16);
}

}  // namespace
}  // namespace jumplab
