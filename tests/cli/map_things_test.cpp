#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "session/project/project.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class ThingsOfAMap : public testing::Test {
 protected:
  // It is 640 by 320, with a floor at 288 and a ledge from 320 to 480 at 192.
  std::string tiled(const std::string& objects, const std::string& more = "") {
    return folder.write(
        "map.tmx",
        R"(<map orientation="orthogonal" width="20" height="10" tilewidth="32" tileheight="32">)" +
            more +
            R"(<objectgroup name="Collision"><object id="90" x="0" y="288" width="640" height="32"/><object id="91" x="320" y="192" width="160" height="32"/></objectgroup>
<objectgroup name="Objects"><object id="92" name="Player" x="32" y="256" width="32" height="32"/>)" +
            objects + "</objectgroup></map>");
  }
  static std::string object(int id, const std::string& name, Vec2 at,
                            const std::string& properties = "", int height = 32) {
    return fmt::format(
        R"(<object id="{}" name="{}" x="{}" y="{}" width="32" height="{}"><properties>{}</properties></object>)",
        id, name, at.x, at.y, height, properties);
  }
  Level imported(const std::string& map, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"import", map, "--view", "side"});
    const Outcome outcome = run_jumplab(options);
    report = outcome.err;
    EXPECT_EQ(outcome.status, 0) << report;
    return read_level(outcome.out, "level");
  }

  TempFolder folder;
  std::string report;
};

TEST_F(ThingsOfAMap, AnEnemyWalksItsPlatformUpToAStopMarker) {
  const Level level =
      imported(tiled(object(1, "Slime", {352, 158}) + object(2, "Enemy", {200, 256}) +
                     object(3, "EnemyStop", {300, 256})));
  ASSERT_EQ(level.movers.size(), 2U);
  EXPECT_EQ(level.movers[0].path_bounds(), (Box{320, 160, 480, 192}));
  EXPECT_NEAR(level.movers[0].box_at(0).left, 352, 1e-3);
  EXPECT_TRUE(level.movers[0].hurts && level.movers[0].bounce > 0);
  EXPECT_EQ(level.movers[1].path_bounds(), (Box{0, 256, 300, 288}));
  EXPECT_THAT(report, testing::HasSubstr("has no path, so it walks its platform"));
}

TEST_F(ThingsOfAMap, KeysAndGatesPairByAReferenceAValueOrAColour) {
  const std::string green = R"(<property name="colour" value="jade"/>)";
  const Level level = imported(
      tiled(object(1, "Lever", {96, 256}, R"(<property name="opens" type="object" value="2"/>)") +
            object(2, "Door", {128, 256}) + object(3, "Key", {192, 256}, green) +
            object(4, "Door", {224, 256}, green) + object(5, "RedKey", {288, 256}) +
            object(6, "RedDoor", {352, 256}) + object(7, "Door", {416, 256}) +
            object(8, "Trophy", {600, 256})));
  ASSERT_EQ(level.blocks.size(), 4U);
  for (std::size_t index = 0; index < 3; ++index) {
    EXPECT_EQ(level.blocks[index].until, (std::array{"Lever", "jade", "red"}).at(index));
    EXPECT_EQ(level.pickups.at(index).flag, level.blocks[index].until);
  }
  EXPECT_EQ(level.blocks[3].breaks, Breaking::touch);
  EXPECT_TRUE(level.goal && level.goal_needs.empty());
}

TEST_F(ThingsOfAMap, AKeyThatOpensNoGateOpensTheExit) {
  const Level level = imported(tiled(object(1, "Key", {96, 256}) + object(2, "Door", {600, 256})));
  EXPECT_TRUE(level.goal && level.blocks.empty());
  EXPECT_EQ(level.goal_needs, std::vector<std::string>{"Key"});
}

TEST_F(ThingsOfAMap, ARoleSelectsByAPropertyAndCarriesValues) {
  const auto portal = [](const std::string& entry) {
    return R"(<property name="entry" type="bool" value=")" + entry + "\"/>";
  };
  const std::string map =
      tiled(object(1, "Pad", {96, 256}) + object(2, "Warp", {0, 0}, portal("true")) +
            object(3, "Warp", {500, 256}, portal("false")) + object(4, "Urn", {200, 256}));
  const Level level =
      imported(map, {"--spring", "{name='Pad', velocity=[0, -321], box=[0, 24, 32, 8]}", "--goal",
                     "Warp.entry=false", "--ability",
                     "{name='Urn', flag='wings', set={glide.fall_speed=50}}"});
  EXPECT_TRUE(level.springs == (std::vector<Spring>{{{96, 280, 32, 8}, {0, -321}}}));
  EXPECT_EQ(level.goal.value().x, 500);
  EXPECT_EQ(level.pickups.at(0).set.at(0).parameter->key, "glide.fall_speed");
  EXPECT_THAT(run_jumplab({"import", map, "--spring", "{name='Pad', velocty=[0, 1]}"}).err,
              testing::HasSubstr("velocity"));
  EXPECT_EQ(imported(map, {"--goal", "edge:right"}).goal.value().box().right, 640);
}

TEST_F(ThingsOfAMap, AProjectKeepsTheValuesOfItsRoles) {
  const Project project = read_project(
      "levels = ['a.tmx']\n[roles]\nenemy = ['Rat', { name = 'Bat', walks = 'up', speed = 12.1 }]\n"
      "ability = [{ name = 'Urn', set = { 'jump.air_jumps' = 1 } }]\n",
      "game.jumplab");
  ASSERT_EQ(project.all_maps.named.size(), 3U);
  EXPECT_THAT(write_project(project), testing::HasSubstr("speed = 12.1,"));
  EXPECT_TRUE(read_project(write_project(project), "game.jumplab") == project);
}

TEST_F(ThingsOfAMap, ARoomThatNeedsAKillOrAMissingMechanicSaysSo) {
  const std::string exit = object(9, "Exit", {600, 256});
  const Outcome pushed = run_jumplab(
      {"check",
       tiled(exit + object(1, "Wall", {520, -999}, "", 1287) + object(2, "Pushable", {100, 256})),
       "--quick"});
  EXPECT_THAT(pushed.out, testing::HasSubstr("without what the lab leaves out: \"Pushable\""));
  const Outcome barred =
      run_jumplab({"check", tiled(exit + object(1, "Ogre", {520, -999}, "", 1287)), "--quick",
                   "--saw", "Ogre"});
  EXPECT_THAT(barred.out, testing::HasSubstr("only without its enemies"));
}

TEST_F(ThingsOfAMap, AHazardIsTheOpaquePartOfItsTileAndAnImagesNameIsEvidence) {
  std::filesystem::copy_file(source_path("tests/data/maps/spikes.png"), folder / "spikes.png");
  const std::string tileset =
      R"(<tileset firstgid="7" name="props" tilewidth="32" tileheight="32" tilecount="1" columns="0">
<tile id="0"><image source="spikes.png" width="32" height="32"/></tile></tileset>)";
  const std::string map =
      tiled(R"(<object id="1" gid="7" x="128" y="288" width="32" height="32"/>)", tileset);
  EXPECT_EQ(imported(map).hazards, (std::vector<Rect>{{130, 276, 28, 12}}));
  EXPECT_EQ(imported(map, {"--coin", "tile:props:0"}).coins.size(), 1U);
  EXPECT_EQ(imported(map, {"--coin", "spikes.png"}).coins.size(), 1U);
  folder.write("spikes.png", "damaged");
  EXPECT_EQ(imported(map).hazards, (std::vector<Rect>{{128, 256, 32, 32}}));
}

TEST_F(ThingsOfAMap, GodotStatesThemBySignalsPathsAndDisabledShapes) {
  const auto body = [](const std::string& name, const std::string& type, const std::string& parent,
                       int x, const std::string& more = "") {
    return fmt::format(
        "[node name=\"{0}\" type=\"{1}\" parent=\"{2}\"]\nposition = Vector2({3}, 100)\n"
        "[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{2}/{0}\"]\nshape = "
        "SubResource(\"box\")\n{4}\n",
        name, type, parent, x, more);
  };
  const Level level = imported(folder.write(
      "level.tscn", R"([gd_scene format=3]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(32, 32)
[sub_resource type="Curve2D" id="way"]
_data = {"points": PackedVector2Array(0, 0, 0, 0, 300, 0, 0, 0, 0, 0, 400, 50)}
[node name="Level" type="Node2D"]
[node name="Path" type="Path2D" parent="."]
curve = SubResource("way")
[node name="Follow" type="PathFollow2D" parent="Path"]
)" + body("Ground", "StaticBody2D", ".", 16) +
                        body("Slab", "StaticBody2D", ".", 100) +
                        body("Button", "Area2D", ".", 200) +
                        body("Enemy", "CharacterBody2D", "Path/Follow", 0) +
                        body("FireTrap", "Area2D", ".", 500, "disabled = true") +
                        body("Lift", "AnimatableBody2D", ".", 600) +
                        R"([connection signal="pressed" from="Button" to="Slab" method="open"])"));
  ASSERT_EQ(level.blocks.size(), 2U);
  EXPECT_EQ(level.blocks[1].kind, BlockKind::hazard);
  EXPECT_EQ(level.blocks[0].until, level.pickups.at(0).flag);
  EXPECT_EQ(level.movers.at(0).path_bounds(), (Box{284, 84, 416, 166}));
  EXPECT_EQ(level.solids.size(), 2U);
  EXPECT_THAT(report, testing::HasSubstr("hurts only at times, which are not known"));
  EXPECT_THAT(report, testing::Not(testing::HasSubstr("frozen")));
}

TEST_F(ThingsOfAMap, AValueThatAllHaveDoesNotMakeKeysAlike) {
  const auto with = [](const std::string& property) {
    return R"(<property name="category" value="item"/>)" + property;
  };
  const auto shape = [&](const std::string& value) {
    return with(R"(<property name="shape" value=")" + value + R"("/>)");
  };
  const auto opens = [&](const std::string& id) {
    return with(R"(<property name="opens" type="object" value=")" + id + R"("/>)");
  };
  const Level level = imported(tiled(
      object(1, "Key", {64, 256}, shape("moon")) + object(2, "Gate", {96, 256}, shape("moon")) +
      object(3, "Key", {128, 256}, shape("star")) + object(4, "Gate", {160, 256}, shape("star")) +
      object(5, "Lever", {192, 256}, opens("6")) + object(6, "Gate", {224, 256}, with("")) +
      object(7, "Lever", {256, 256}, opens("8")) + object(8, "Gate", {288, 256}, with("")) +
      object(9, "DoubleJump", {320, 256}, with(""))));
  for (std::size_t index = 0; index < 4; ++index) {
    EXPECT_EQ(level.blocks.at(index).until,
              (std::array{"moon", "star", "Lever", "Lever 2"}).at(index));
    EXPECT_EQ(level.pickups.at(index).flag, level.blocks[index].until);
  }
  EXPECT_EQ(level.pickups.at(4).set.size(), 1U);
}

TEST_F(ThingsOfAMap, NoVerdictRestsOnAGateWhoseKeyIsNotKnown) {
  const std::string map =
      tiled(object(1, "Red dash key", {96, 256}) + object(2, "BlueGate", {200, -200}, "", 488) +
            object(3, "Trophy", {600, 256}));
  EXPECT_TRUE(imported(map).pickups.at(0).set.empty());
  EXPECT_THAT(run_jumplab({"check", map, "--quick", "--view", "side"}).out,
              testing::HasSubstr("The verdict depends on what opens"));
}

TEST_F(ThingsOfAMap, AnEnemyKeepsThePaceThatItsRoleGives) {
  const std::string map = tiled(object(1, "Slime", {352, 158}));
  EXPECT_EQ(imported(map, {"--enemy", "{name='Slime',period=9}"}).movers.at(0).period, 9);
  EXPECT_EQ(
      imported(map, {"--enemy", "{name='Slime',speed=10,travel=[100,0]}"}).movers.at(0).period, 20);
}

TEST_F(ThingsOfAMap, WallsOnAFinerGridThanTheProjectsDoNotBuryTheSpawn) {
  const Level level = imported(folder.write("cave.ldtk", R"({"defaultGridSize": 40,
"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "Wall"}]}]},
"levels": [{"identifier": "Cave", "pxWid": 40, "pxHei": 30, "layerInstances": [
{"__identifier": "Things", "__type": "Entities", "__gridSize": 10, "entityInstances": [
  {"__identifier": "Start", "px": [10, 10], "__pivot": [0, 0], "width": 10, "height": 10}]},
{"__identifier": "Cave", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 10, "__cWid": 4,
 "__cHei": 3, "intGridCsv": [1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]}]}]})"));
  EXPECT_EQ(level.tile, 10);
  EXPECT_FALSE(level.solids.empty()) << report;
}

}  // namespace
}  // namespace jumplab
