#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/storage/library.h"
#include "files/storage/map_loader.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

constexpr std::string_view ldtk_definitions = R"("jsonVersion": "1.5.3", "defs": {
  "entities": [{"uid": 5, "width": 8, "height": 8, "pivotX": 0.5, "pivotY": 0.5}],
  "layers": [{"uid": 1, "intGridValues": [{"value": 3, "identifier": "ladder"}, {"value": 1, "identifier": "dirt"},
                                         {"value": 2, "identifier": null}, {"value": 4, "identifier": "OneWayPlatform"}]}]})";

// The second entity is as LDtk 0.8 has it, with its pivot only in the definition.
constexpr std::string_view ldtk_level =
    R"({"identifier": "Cave", "pxWid": 32, "pxHei": 24, "layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 1, "__pxTotalOffsetY": 0, "entityInstances": [
    {"__identifier": "PlayerStart", "px": [7, 16], "__pivot": [1, 1], "width": 4, "height": 10},
    {"__identifier": "Gem", "defUid": 5, "px": [20, 4]},
    {"__identifier": "EnemySpawn", "px": [0, 0], "__pivot": [0, 0], "width": 4, "height": 4}]},
  {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 4, "__cHei": 3, "__gridSize": 8,
   "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 2, "intGridCsv": [0,0,0,4, 0,0,3,4, 1,1,2,2]}]})";

void expect_the_cave(const Level& level) {
  EXPECT_EQ(level.tile, 8);
  EXPECT_EQ(level.spawn, (Vec2{6, 16}));
  EXPECT_THAT(level.solids, testing::ElementsAre(Rect{0, 18, 32, 8}));
  EXPECT_THAT(level.one_ways, testing::ElementsAre(Rect{24, 2, 8, 8}, Rect{24, 10, 8, 8}));
  EXPECT_THAT(level.coins, testing::ElementsAre(Vec2{21, 4}));
}

TEST(Ldtk, ReadsIntGridsAndEntitiesWithTheirPivots) {
  const TempFolder folder;
  const std::string path = folder.write(
      "a.ldtk", fmt::format(R"({{{}, "levels": [{}]}})", ldtk_definitions, ldtk_level));
  expect_the_cave(load_level({path}).level());
  EXPECT_THAT(load_level({path}).level().ladders, testing::ElementsAre(Rect{16, 10, 8, 8}));
}

TEST(Ldtk, FindsALevelInAnotherWorldAndAFileOfItsOwn) {
  const TempFolder folder;
  const std::string path = folder.write("a.ldtk", fmt::format(R"({{{}, "levels": [], "worlds": [
    {{"identifier": "Over", "levels": [{{"identifier": "Field", "pxWid": 64, "pxHei": 64, "layerInstances": []}}]}},
    {{"identifier": "Under", "levels": [{{"identifier": "Cave", "layerInstances": null, "externalRelPath": "cave.ldtkl"}}]}}]}})",
                                                              ldtk_definitions));
  const auto load = [&](const std::string& name) {
    return load_level({.name = path, .import = {name}});
  };
  EXPECT_THAT(load("Field").notes.front(), testing::HasSubstr("a free one was chosen"));
  EXPECT_THAT(error_of([&] { load("cave"); }), testing::HasSubstr("cave.ldtkl is missing"));
  EXPECT_THAT(error_of([&] { load("Under/Cav"); }),
              testing::HasSubstr("did you mean \"Under/Cave\""));
  folder.write("cave.ldtkl", ldtk_level);
  expect_the_cave(load("Under/Cave").level());
  EXPECT_EQ(load("Cave").sources.size(), 2U) << "both are watched";
}

}  // namespace

}  // namespace jumplab
