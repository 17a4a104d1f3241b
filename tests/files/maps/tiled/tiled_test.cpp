#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "files/storage/files.h"
#include "files/storage/map_loader.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/process.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

Import imported(const Path& path, const ImportChoices& choices = {}) {
  return Importer(load_map(path, choices).map, choices).chosen();
}

class TiledMap : public testing::Test {
 protected:
  std::string map_with(std::string_view content,
                       std::string_view attributes = R"(width="4" height="2")") const {
    return folder.write(
        "a.tmx",
        fmt::format("<map orientation=\"orthogonal\" tilewidth=\"16\" tileheight=\"16\" {}>\n"
                    "<tileset firstgid=\"1\" tilewidth=\"16\" tileheight=\"16\"/>\n{}\n</map>",
                    attributes, content));
  }
  std::string error_with(std::string_view content) const {
    return error_of([&] { imported(map_with(content)); });
  }
  static std::string layer_with(std::string_view data) {
    return fmt::format(R"(<layer name="walls" width="4" height="2">{}</layer>)", data);
  }

  TempFolder folder;
};

TEST_F(TiledMap, GivesTheGeometryThatTiledShows) {
  const Import import = imported(source_path("tests/data/maps/room.tmx"));
  const Level& level = import.level;
  EXPECT_EQ(level.size, (Vec2{160, 96}));
  EXPECT_EQ(level.tile, 16);
  EXPECT_THAT(level.solids,
              UnorderedElementsAre(Rect{0, 64, 64, 32}, Rect{96, 64, 64, 32}, Rect{144, 32, 16, 32},
                                   // One collision box, as it is and under each flip.
                                   Rect{16, 16, 8, 4}, Rect{56, 16, 8, 4}, Rect{80, 28, 8, 4},
                                   Rect{112, 16, 4, 8}));
  EXPECT_THAT(level.hazards, ElementsAre(Rect{98, 58, 12, 6}));
  EXPECT_THAT(level.one_ways, ElementsAre(Rect{64, 48, 32, 4}));
  EXPECT_THAT(level.pits, ElementsAre(PitShape(Circle{{40, 72}, 8}),
                                      PitShape(Polygon{{{96, 64}, {112, 64}, {104, 76}}})));
  EXPECT_EQ(level.spawn, (Vec2{14, 64}));
  EXPECT_THAT(level.coins, ElementsAre(Vec2{40, 40}));
  EXPECT_EQ(level.goal, (Rect{112, 32, 16, 32}));
  EXPECT_THAT(level.signs, ElementsAre(Sign{{48, 12}, "Hello"}));
  ASSERT_EQ(level.slopes.size(), 2U) << "a turned object and a sloped tile";
  EXPECT_THAT(level.slopes[1].outline.corners,
              ElementsAre(Vec2{128, 64}, Vec2{144, 64}, Vec2{144, 48}));
  EXPECT_THAT(import.notes, testing::IsEmpty());
}

TEST_F(TiledMap, IsTheSameInEveryEncodingThatTiledSaves) {
  const Level expected = imported(source_path("tests/data/maps/room.tmx")).level;
  int count = 0;
  for (const FolderEntry& entry : list_folder(source_path("tests/data/maps"), map_extensions)) {
    if (!entry.path.filename().string().starts_with("room")) continue;
    Level level = imported(entry.path).level;
    level.name = expected.name;
    EXPECT_EQ(write_level(level), write_level(expected)) << entry.path;
    ++count;
  }
  EXPECT_EQ(count, 17);
}

TEST_F(TiledMap, ThatIsEndlessIsMovedToTheOrigin) {
  const Import import = imported(map_with(
      R"(<layer name="walls"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,1</chunk>)"
      R"(<chunk x="0" y="-1" width="2" height="1">1,0</chunk></data></layer>)",
      R"(infinite="1")"));
  EXPECT_THAT(import.level.solids, ElementsAre(Rect{0, 0, 32, 16}));
  EXPECT_THAT(import.notes.front(), HasSubstr("moved by 16, 16"));
}

TEST_F(TiledMap, MayUseClassesAlignmentAndJsonTemplates) {
  folder.write(
      "set.tsj",
      R"({"tilewidth": 16, "tileheight": 16, "objectalignment": "center", "tiles": [{"id": 0, "class": "Lava"}]})");
  folder.write(
      "it.tj",
      R"({"tileset": {"firstgid": 7, "source": "set.tsj"}, "object": {"gid": 7, "width": 32, "height": 8}})");
  const Level level =
      imported(
          map_with(
              R"(<objectgroup name="x"><object template="it.tj" x="20" y="10"/>)"
              R"(<object class="Wall"><polygon points="0,0 8,0 8,4 4,4 4,8 0,8"/></object></objectgroup>)"))
          .level;
  EXPECT_THAT(level.hazards, ElementsAre(Rect{4, 6, 32, 8}));
  EXPECT_THAT(level.solids, ElementsAre(Rect{0, 0, 8, 4}, Rect{0, 4, 4, 4}));
}

TEST_F(TiledMap, TakesAGivenRoleInPlaceOfTheGuessesForIt) {
  const std::string room = source_path("tests/data/maps/room.tmx");
  const Outcome outcome = run_jumplab({"import", room, "--solid", "background"});
  const Level level = read_level(outcome.out, "");
  EXPECT_THAT(level.solids, ElementsAre(Rect{0, 0, 32, 16}));
  EXPECT_EQ(level.hazards.size(), 1U);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("skipped +Ground \\(17 cells\\)"));
  EXPECT_THAT(run_jumplab({"import", room, "--solid", "grund"}).err,
              HasSubstr("did you mean \"Ground\""));
  EXPECT_THAT(run_jumplab({"sim", room, "--ticks", "1"}).out, HasSubstr("1,14,64,0,0,1"));
  EXPECT_EQ(run_jumplab({"sim", "classic", "--ticks", "1", "--view", "top"}).status, 2);
}

TEST_F(TiledMap, IsGuessedByNamesAndPropertiesAsPeopleUseThem) {
  folder.write(
      "it.tx",
      R"(<template><object width="8" height="8"><properties><property name="solid" value="true"/></properties></object></template>)");
  const std::string map = map_with(
      R"(<objectgroup name="x"><object template="it.tx"><properties><property name="hp" value="3"/></properties></object></objectgroup>)"
      R"(<objectgroup name="NoCollision"><object x="8" width="1" height="1"/></objectgroup>)"
      R"(<objectgroup name="Spawns"><object name="slime"/><object name="Player" x="30" y="5"/></objectgroup>)"
      R"(<objectgroup name="Ground"><object name="exit floor" width="2" height="2"/><object width="3" height="3">)"
      R"(<properties><property name="collides" value="false"/></properties></object></objectgroup>)");
  EXPECT_THAT(imported(map).level.solids, ElementsAre(Rect{0, 0, 8, 8}));
  EXPECT_EQ(imported(map).level.spawn, (Vec2{30, 5}));
  EXPECT_EQ(imported(map, {.named = {{"ground", ThingKind::solid}}}).level.solids.size(), 2U);
}

TEST_F(TiledMap, IsNeverWritten) {
  const std::string path = map_with("");
  const std::string before = bytes_of(path);
  EXPECT_EQ(run_jumplab({"import", path, "-o", path}).status, 2);
  EXPECT_EQ(bytes_of(path), before);
}

TEST_F(TiledMap, IsRefusedByName) {
  EXPECT_THAT(
      error_of([&] { imported(folder.write("a.tmx", R"(<map orientation="isometric"/>)")); }),
      HasSubstr("\"isometric\" maps"));
  EXPECT_THAT(error_of([&] { imported(folder.write("a.json", R"({"tilecount": 4})")); }),
              HasSubstr("is a tileset"));
  EXPECT_THAT(error_with(layer_with(R"(<data encoding="csv">1,2</data>)")),
              HasSubstr("has 2 cells, but its size calls for 8"));
  EXPECT_THAT(error_with(R"(<layer width="9999999" height="9999999"><data/></layer>)"),
              HasSubstr("over the limit"));
  EXPECT_THAT(error_with(R"(<objectgroup><object x="nan"/></objectgroup>)"),
              HasSubstr("x: nan is not a finite number"));
  folder.write("self.tx", R"(<template><object template="self.tx"/></template>)");
  EXPECT_THAT(error_with(R"(<objectgroup><object template="self.tx"/></objectgroup>)"),
              HasSubstr("cannot use a template"));
  std::string deep;
  for (int depth = 0; depth < 100'000; ++depth) deep += "{\"a\":";
  EXPECT_THAT(error_of([&] { imported(folder.write("a.tmj", deep)); }),
              HasSubstr("deeper than the limit"));
}

TEST_F(TiledMap, ThatIsADecompressionBombIsRefused) {
  Process packer({"python3", "-c",
                  "import base64, zlib; print(base64.b64encode(zlib.compress(bytes(200_000_000), "
                  "1)).decode())"});
  ASSERT_EQ(packer.wait(), 0);
  EXPECT_THAT(error_with(layer_with(R"(<data encoding="base64" compression="zlib">)" +
                                    packer.output() + "</data>")),
              HasSubstr("unpacks to more than the 8 cells"));
}

TEST_F(TiledMap, ThatIsCutOffAnywhereIsRefused) {
  for (const char* name : {"room-zstd.tmx", "room-gzip.tmj"}) {
    const std::string whole = bytes_of(source_path("tests/data/maps") / name);
    for (std::size_t size = 1; size + 2 < whole.size(); size += 37) {
      EXPECT_THAT(error_of([&] { const Tree tree(whole.substr(0, size), name); }),
                  HasSubstr("cut off"))
          << size;
    }
  }
}

std::string any_cells(int count) {
  const double share = draw::between(0, 1);
  std::string csv;
  for (int cell = 0; cell < count; ++cell) csv += draw::chance(share) ? "1," : "0,";
  return csv;
}

TEST_F(TiledMap, MergesIntoBoxesThatCoverExactlyTheSolidCells) {
  for_all(100, [&] {
    const auto width = static_cast<int>(draw::number_between("width", 1, 21));
    const auto height = static_cast<int>(draw::number_between("height", 1, 21));
    const std::string csv = draw::shown("cells", std::identity(), any_cells, width * height);
    const std::string size = fmt::format(R"(width="{}" height="{}")", width, height);
    const Level level =
        imported(
            map_with(fmt::format(R"(<layer name="walls" {}><data encoding="csv">{}</data></layer>)",
                                 size, csv),
                     size))
            .level;

    std::string covered;
    double area = 0;
    for (const Rect& solid : level.solids) area += solid.width * solid.height;
    for (int cell = 0; cell < width * height; ++cell) {
      const int row = cell / width;
      const Vec2 centre{16.0 * (cell % width) + 8, 16.0 * row + 8};
      covered += fmt::format("{},", std::ranges::count_if(level.solids, [&](const Rect& solid) {
                               return solid.box().contains(centre);
                             }));
    }
    EXPECT_EQ(covered, csv);
    EXPECT_EQ(area, 256.0 * static_cast<double>(std::ranges::count(csv, '1')));
  });
}

TEST_F(TiledMap, HasItsWordsReadWithoutTheirEndings) {
  const Level level =
      imported(map_with(R"(<objectgroup name="x"><object name="startposition" x="30" y="5"/>)"
                        R"(<object name="LevelKillbox" width="8" height="8"/></objectgroup>)"))
          .level;
  EXPECT_EQ(level.spawn, (Vec2{30, 5}));
  EXPECT_THAT(level.hazards, ElementsAre(Rect{0, 0, 8, 8}));
}

TEST_F(TiledMap, HasAMoverGoToThePointThatItRefersTo) {
  const Import import = imported(map_with(
      R"(<objectgroup name="platforms"><object type="MovingPlatform" x="8" y="4" width="16" height="4">)"
      R"(<properties><property name="path" type="object" value="7"/></properties></object>)"
      R"(<object id="7" x="8" y="24"><point/></object></objectgroup>)"));
  EXPECT_EQ(import.level.movers.at(0).travel, (Vec2{0, 20}));
  EXPECT_THAT(import.notes, testing::Not(testing::Contains(HasSubstr("has no area"))));
}

}  // namespace

}  // namespace jumplab
