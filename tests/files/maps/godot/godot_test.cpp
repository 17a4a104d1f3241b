#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/storage/library.h"
#include "support/paths.h"
#include "support/printers.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class GodotScene : public testing::Test {
 protected:
  GodotScene() { std::filesystem::copy(source_path("tests/data/maps/godot"), folder.path()); }

  LoadedLevel load(std::string_view name = "level.tscn") const {
    return load_level({folder / name});
  }
  std::string refusal(std::string_view name = "level.tscn") const {
    return error_of([&] { load(name); });
  }

  void change(std::string_view file, std::string_view from, std::string_view to) const {
    std::string text = bytes_of(folder / file);
    folder.write(file, text.replace(text.find(from), from.size(), to));
  }

  void write_instancing(std::string_view name, std::string_view other, int times = 1) const {
    std::string text = fmt::format(
        "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://{}\" id=\"1\"]\n"
        "[node name=\"Root\" type=\"Node2D\"]\n",
        other);
    for (int copy = 0; copy < times; ++copy) {
      text += fmt::format("[node name=\"N{}\" parent=\".\" instance=ExtResource(\"1\")]\n", copy);
    }
    folder.write(name, text);
  }

  TempFolder folder;
};

TEST_F(GodotScene, HasItsTilesBodiesAreasAndPlayer) {
  const Level level = load().level();
  EXPECT_EQ(level.view, View::side);
  EXPECT_EQ(level.tile, 16);
  EXPECT_EQ(level.spawn, (Vec2{8, 64}));
  EXPECT_THAT(level.solids, UnorderedElementsAre(Rect{0, 64, 128, 16}, Rect{100, 48, 8, 16}))
      << "the post is turned";
  EXPECT_THAT(level.one_ways, ElementsAre(Rect{32, 16, 16, 4})) << "an alternative tile";
  EXPECT_THAT(level.hazards, ElementsAre(Rect{32, 56, 16, 8}));
  EXPECT_EQ(level.goal, (Rect{112, 56, 16, 8}));
}

TEST_F(GodotScene, TurnsTheShapeOfAFlippedTile) {
  const Level level = load().level();
  EXPECT_THAT(level.slopes.at(0).outline.corners,
              UnorderedElementsAre(Vec2{80, 48}, Vec2{80, 64}, Vec2{64, 64}));
  EXPECT_THAT(level.slopes.at(1).outline.corners,
              UnorderedElementsAre(Vec2{80, 48}, Vec2{80, 64}, Vec2{96, 64}));
}

TEST_F(GodotScene, MakesAMoverOfAnAnimatedBodyOrSaysThatItIsFrozen) {
  const Mover mover = load().level().movers.at(0);
  EXPECT_EQ(mover.rect, (Rect{64, 8, 16, 8}));
  EXPECT_EQ(mover.travel, (Vec2{32, 0}));
  EXPECT_EQ(mover.period, 4);

  change("level.tscn", "autoplay = \"move\"", "");
  EXPECT_TRUE(load().level().movers.empty());
  EXPECT_THAT(load().notes, Contains(HasSubstr("frozen")));
}

TEST_F(GodotScene, ReadsTheOlderTileMap) {
  folder.write("old.tscn", R"([gd_scene format=3]
[ext_resource type="TileSet" path="res://tiles.tres" id="1"]
[node name="Map" type="TileMap"]
tile_set = ExtResource("1")
format = 2
layer_0/tile_data = PackedInt32Array(131072, 0, 0, 131073, 0, 0, 65536, 0, 65536)
)");
  const Level level = load("old.tscn").level();
  EXPECT_THAT(level.solids, ElementsAre(Rect{0, 32, 32, 16}));
  EXPECT_THAT(level.one_ways, ElementsAre(Rect{0, 16, 16, 4}));
}

TEST_F(GodotScene, StartsItsPathsAtTheProjectsFolder) {
  const Level expected = load().level();
  std::filesystem::create_directory(folder / "deep");
  std::filesystem::rename(folder / "level.tscn", folder / "deep/level.tscn");
  EXPECT_TRUE(load("deep/level.tscn").level() == expected);
  std::filesystem::remove(folder / "project.godot");
  EXPECT_THAT(refusal("deep/level.tscn"), HasSubstr("project.godot"));
}

TEST_F(GodotScene, IsTheSameAsWindowsSavesIt) {
  const Level expected = load().level();
  for (const char* file : {"level.tscn", "tiles.tres"}) {
    std::string text = "\xEF\xBB\xBF";
    for (const char byte : bytes_of(folder / file)) {
      text += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    folder.write(file, text);
  }
  EXPECT_TRUE(load().level() == expected);
}

TEST_F(GodotScene, NeedsOnlyTheResourcesThatHoldCollision) {
  std::filesystem::remove(folder / "player.tscn");
  EXPECT_THAT(load().notes, Contains(HasSubstr("player.tscn")));
  std::filesystem::remove(folder / "tiles.tres");
  EXPECT_THAT(refusal(), HasSubstr("tiles.tres is missing"));
}

TEST_F(GodotScene, WatchesEveryFileThatItWasReadFrom) {
  for (const char* file : {"level.tscn", "tiles.tres", "player.tscn"}) {
    EXPECT_THAT(load().sources, Contains(FileStamp::of(folder / file))) << file;
  }
}

TEST_F(GodotScene, ThatInstancesItselfIsRefused) {
  write_instancing("a.tscn", "a.tscn");
  EXPECT_THAT(refusal("a.tscn"),
              HasSubstr("a.tscn:4: instance: the scene \"res://a.tscn\" instances itself"));
  write_instancing("a.tscn", "b.tscn");
  write_instancing("b.tscn", "a.tscn");
  EXPECT_THAT(refusal("a.tscn"), HasSubstr("instances itself"));
}

TEST_F(GodotScene, ThatMultipliesWithoutBoundIsRefused) {
  for (int depth = 0; depth < 12; ++depth) {
    write_instancing(fmt::format("{}.tscn", depth), fmt::format("{}.tscn", depth + 1), 10);
  }
  EXPECT_THAT(refusal("0.tscn"), HasSubstr("over the limit"));
}

TEST_F(GodotScene, ThatCannotBeReadHasItsCauseNamed) {
  change("tiles.tres", "[resource]", "[resource]\ntile_shape = 1");
  EXPECT_THAT(refusal(), HasSubstr("isometric"));
  change("level.tscn", "format=4", "format=2");
  EXPECT_THAT(refusal(), HasSubstr("is from Godot 3"));
  change("level.tscn", "[node name=\"Goal\"", "<<<<<<< HEAD\n[node name=\"Goal\"");
  EXPECT_THAT(refusal(), HasSubstr("merge conflict"));
}

TEST_F(GodotScene, IsNotMisledByAnEnemyOrByDecoration) {
  const Level expected = load().level();
  change("level.tscn", "[node name=\"Goal\"",
         R"([node name="Bat" type="CharacterBody2D" parent="." groups=["player_chasers"]]
collision_mask = 8
motion_mode = 1
[node name="Grass" type="Node2D" parent="."]
y_sort_enabled = true
[node name="Goal")");
  Level level = load().level();
  EXPECT_EQ(std::erase_if(level.movers, [](const Mover& mover) { return mover.hurts; }), 1U);
  EXPECT_TRUE(level == expected);
}

TEST_F(GodotScene, FindsAMovedSceneByItsUid) {
  folder.write("moved.tscn", R"([gd_scene format=3 uid="uid://moved"]
[node name="Block" type="StaticBody2D"]
[node name="Shape" type="CollisionPolygon2D" parent="."]
polygon = PackedVector2Array(0, 0, 8, 0, 8, 8, 0, 8))");
  for (const char* ref : {R"(uid="uid://moved" path="res://old.tscn")", R"(uid="uid://moved")",
                          R"(path="uid://moved")"}) {
    folder.write("a.tscn", fmt::format(R"([gd_scene format=3]
[ext_resource type="PackedScene" {} id="1"]
[node name="Root" type="Node2D"]
[node name="Block" parent="." instance=ExtResource("1")])",
                                       ref));
    EXPECT_EQ(load("a.tscn").level().solids.size(), 1U) << ref;
  }
}

TEST_F(GodotScene, PlacesABodyAsGodotDoesOrSaysWhyItIsLeftOut) {
  const auto with_parent = [&](std::string_view header, std::string_view properties) {
    folder.write("a.tscn", fmt::format(R"([gd_scene format=3]
[node name="Root" type="Node2D"]
[node parent="." {}]
{}
[node name="Block" type="StaticBody2D" parent="Holder"]
[node name="Shape" type="CollisionPolygon2D" parent="Holder/Block"]
polygon = PackedVector2Array(0, 0, 8, 0, 8, 4, 0, 4))",
                                       header, properties));
    return load("a.tscn");
  };
  constexpr std::string_view plain = R"(name="Holder" type="Node2D")";
  EXPECT_THAT(
      with_parent(R"(name="Holder" type="ColorRect")", "offset_left = 100.0").level().solids,
      ElementsAre(Rect{100, 0, 8, 4}));
  for (const char* turned : {"transform = Transform2D(0, 1, -1, 0, 20, 0)",
                             "rotation_degrees = 90\nposition = Vector2(20, 0)"}) {
    EXPECT_THAT(with_parent(plain, turned).level().solids, ElementsAre(Rect{16, 0, 4, 8}))
        << turned;
  }
  EXPECT_THAT(with_parent(plain, "process_mode = 4").notes,
              Contains(HasSubstr("\"Holder\" is disabled")));
  EXPECT_THAT(with_parent(R"(name="Typo" type="Node2D")", "").notes,
              Contains(HasSubstr("\"Holder\" is not there")));
  EXPECT_THAT(with_parent(R"(name="Holder" instance_placeholder="res://b.tscn")", "").notes,
              Contains(HasSubstr("is a placeholder")));
}

}  // namespace
}  // namespace jumplab
