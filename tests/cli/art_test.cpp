#include <gmock/gmock.h>

#include "files/storage/art_file.h"
#include "files/storage/map_loader.h"
#include "session/project/project_loader.h"
#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class ArtCommands : public testing::Test {
 protected:
  ArtCommands() { std::filesystem::copy(source_path("tests/data/art"), folder.path()); }

  Image whole(const std::string& name) {
    last = run_jumplab({"shot", folder / name, "--whole", "-o", folder / "whole.png"});
    return decode_image(bytes_of(folder / "whole.png"), "whole.png");
  }
  // Of the pixels that the other program has drawn.
  int pixels_unlike(const Image& ours, const std::string& reference) {
    const Image theirs = decode_image(bytes_of(folder / reference), reference);
    EXPECT_EQ(ours.size(), theirs.size());
    int count = 0;
    for (std::size_t at = 0; at < std::min(ours.pixels.size(), theirs.pixels.size()); ++at) {
      const Pixel a = ours.pixels[at];
      const Pixel b = theirs.pixels[at];
      const int gap = std::max({std::abs(a.red - b.red), std::abs(a.green - b.green),
                                std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
      count += b.alpha > 0 && gap > 2 ? 1 : 0;
    }
    return count;
  }

  TempFolder folder;
  Outcome last;
};

TEST_F(ArtCommands, DrawATiledMapAsTiledDoes) {
  const Image image = whole("room.tmx");
  EXPECT_EQ(pixels_unlike(image, "by-tiled.png"), 0);
  EXPECT_EQ(image.at(7, 8), Pixel{}) << "the colour key";
}

TEST_F(ArtCommands, DrawAGodotSceneAsGodotDoes) {
  const Image image = whole("room.tscn");
  EXPECT_EQ(pixels_unlike(image, "by-godot.png"), 0);
  EXPECT_EQ(image.at(0, 20), Pixel::of(0x003366)) << "the project's clear colour";
}

TEST_F(ArtCommands, DrawAnLdtkLevelsStackedFlippedAndFadedTilesAndItsEntities) {
  folder.write("a.ldtk", R"({"jsonVersion": "1.5.3", "defs": {
    "tilesets": [{"uid": 1, "relPath": "tiles.png", "pxWid": 40, "tileGridSize": 8, "spacing": 2, "padding": 1}],
    "entities": [{"uid": 2, "tileRenderMode": "Stretch"}]},
    "levels": [{"identifier": "A", "pxWid": 32, "pxHei": 8, "__bgColor": "#000000", "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "entityInstances": [{"__identifier": "Lamp", "defUid": 2,
     "px": [16, 0], "width": 16, "height": 8, "__tile": {"tilesetUid": 1, "x": 1, "y": 11, "w": 8, "h": 8}}]},
    {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "__cHei": 1,
     "__tilesetDefUid": 1, "intGridCsv": [1, 1, 1, 1], "autoLayerTiles": [
     {"px": [0, 0], "t": 0}, {"px": [0, 0], "t": 5, "f": 1}, {"px": [8, 0], "t": 1, "a": 0.5},
     {"px": [16, 0], "t": 2}]}]}]})");
  const Image image = whole("a.ldtk");
  EXPECT_EQ(image.at(0, 0), (Pixel{230, 20, 160, 255}));
  EXPECT_EQ(image.at(8, 0), (Pixel{10, 10, 20, 255}));
  EXPECT_EQ(image.at(18, 0), (Pixel{50, 20, 130, 255}));
}

TEST_F(ArtCommands, FallBackOnBoxesWithOneNoteWhereAnImageIsMissing) {
  std::filesystem::remove(folder / "tiles.png");
  EXPECT_EQ(whole("room.tmx").size(), (Vec2{64, 32}));
  EXPECT_EQ(last.status, 0);
  EXPECT_THAT(split(last.err, '\n'),
              testing::Contains(HasSubstr("shown as boxes. tiles.png: is missing")).Times(1));
}

TEST_F(ArtCommands, ReadNoImageForALevelThatIsNotDrawn) {
  for (const std::string& path : {folder / "room.tmx", folder / "room.tscn"}) {
    std::vector<FileStamp> sources;
    MapFiles files = files_around(path, sources);
    int reads = 0;
    files.read_image = [&](const std::string&) {
      ++reads;
      return std::nullopt;
    };
    const Map map = read_map(bytes_of(path), path, {}, files);
    EXPECT_FALSE(Importer(map, {}).chosen().art.rooms.at(0).drawing->sprites.empty());
    EXPECT_EQ(reads, 0) << path;
  }
}

TEST_F(ArtCommands, PutTheArtIntoThePage) {
  run_jumplab({"check", folder / "room.tmx", "--quick", "--html", folder / "page.html"});
  EXPECT_THAT(
      bytes_of(folder / "page.html"),
      testing::AllOf(HasSubstr("href=\"data:image/png;base64,"), HasSubstr("img-src data:")));
}

TEST_F(ArtCommands, TakeASpawnAndAGoalAtAPoint) {
  const std::string level =
      run_jumplab({"import", folder / "room.tmx", "--spawn", "at:12,24", "--goal", "at:60,20"}).out;
  EXPECT_THAT(level,
              testing::AllOf(HasSubstr("spawn = [12, 24]"), HasSubstr("goal = [56, 16, 8, 8]")));
}

TEST_F(ArtCommands, InitFindsTheLevelsAndTheHeroAndReplacesNothing) {
  const std::string map = bytes_of(folder / "room.tmx");
  for (const char* const name : {"room.tmx", "room.tscn"}) std::filesystem::remove(folder / name);
  for (const char* const name :
       {"level10", "level2", "level_select", "level2_small", "level_boss", "castle", "template"}) {
    folder.write(std::string(name) + ".tmx", map);
  }
  const Outcome made = run_jumplab({"init", folder.path().string()});
  ASSERT_EQ(made.status, 0) << made.err;
  const LoadedProject loaded = load_project(std::string(trimmed(made.out)));
  EXPECT_EQ(
      texts_of(loaded.project.levels, &FileRef::name),
      (std::vector<std::string>{"level2.tmx", "level10.tmx", "castle.tmx", "level_boss.tmx"}));
  EXPECT_EQ(loaded.project.hero.sprite.name, "player.tscn");
  EXPECT_EQ(loaded.project.all_maps.collision_mask, 5U);
  EXPECT_EQ(loaded.tuning.value().file.tuning.player.height, 6);
  EXPECT_THAT(run_jumplab({"init", folder.path().string()}).err, HasSubstr("is there already"));
}

TEST_F(ArtCommands, InitTakesAWorldInThePlaceOfOnlyItsOwnMaps) {
  for (const char* const name : {"cave.tmx", "icecave.tmx"}) {
    folder.write(name, bytes_of(folder / "room.tmx"));
  }
  folder.write("a.world", R"({"type": "world", "maps": [{"fileName": "icecave.tmx"}]})");
  EXPECT_THAT(run_jumplab({"init", folder.path().string()}).err,
              testing::AllOf(HasSubstr("level     cave.tmx"), HasSubstr("left out  icecave.tmx")));
}

TEST_F(ArtCommands, TellTheTilesOfTwoGodotAtlasesOnOneImageApart) {
  const auto has_hazard = [&](const char* tile) {
    return run_jumplab({"import", folder / "room.tscn", "--hazard", tile}).out.find("hazards") !=
           std::string::npos;
  };
  EXPECT_TRUE(has_hazard("tile:tiles-0:1"));
  EXPECT_FALSE(has_hazard("tile:tiles-1:1"));
}

TEST_F(ArtCommands, SayThatAHeroIsMissingAndThatTilesAmongTheThingsWereIgnored) {
  folder.write("a.jumplab", "levels = ['lamps.tmx']\n[hero]\nsprite = 'gone.png'\n");
  std::string map = bytes_of(folder / "room.tmx");
  folder.write("lamps.tmx", map.replace(map.find("Decoration"), 10, "Entities"));
  EXPECT_THAT(
      run_jumplab({"shot", folder / "a.jumplab", "--size", "480x270", "-o", folder / "a.png"}).err,
      HasSubstr("gone.png: is missing"));
  EXPECT_THAT(run_jumplab({"check", folder / "lamps.tmx", "--quick", "--spawn", "at:12,24",
                           "--goal", "at:60,20"})
                  .out,
              HasSubstr("11 tiles of Entities"));
}

TEST(PackedArt, OfTheFirstFormatOpensWhole) {
  const Art art = read_packed_art(bytes_of(source_path("tests/data/formats/art-1.json")), "art",
                                  {.coins = {{8, 8}}});
  const Art::Room& room = art.rooms.at(0);
  EXPECT_EQ(room.drawing->layers.at(0).sprites_in_use(), (std::vector<SpriteId>{0, 1}));
  EXPECT_EQ(room.attachments.at(0).thing, ThingId{ThingKind::coin});
  EXPECT_EQ(ImageStore({}).load(room.drawing->sprites.at(1)).opaque_box(), (Box{0, 0, 8, 8}));
}

}  // namespace
}  // namespace jumplab
