#include "session/commands/commands.h"

#include <gmock/gmock.h>

#include "session/workbench/session.h"
#include "support/notices.h"
#include "support/paths.h"

namespace jumplab {
namespace {

class DroppedTogether : public testing::Test {
 protected:
  Path map(const std::string& name, std::string_view source = "walls.tsx") {
    return folder.write(
        name,
        fmt::format(
            R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="{}"/>
<layer name="solid" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer></map>)",
            source));
  }
  std::string open_level() const { return session.bench.document().level().origin.name(); }

  TempFolder folder;
  Path tileset = folder.write(
      "walls.tsx",
      R"(<tileset name="walls" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>)");
  Session session{load_setup({.level = "classic"})};
};

TEST_F(DroppedTogether, AMapOpensAndItsTilesetDoesNot) {
  open_dropped(session, std::vector{tileset, map("cave.tmx")});
  EXPECT_EQ(open_level(), "cave.tmx");
}

TEST_F(DroppedTogether, ATilesetThatHasLostItsFolderIsFoundBesideTheMap) {
  open_dropped(session, std::vector{map("cave.tmx", "../art/walls.tsx"), tileset});
  EXPECT_EQ(open_level(), "cave.tmx");
  EXPECT_THAT(notices_of(session.bench), testing::HasSubstr("the one beside the map is used"));
}

TEST_F(DroppedTogether, AProjectWinsOverItsMaps) {
  const Path project = folder.write("game.jumplab", "levels = ['b.tmx', 'a.tmx']");
  open_dropped(session, std::vector{map("a.tmx"), map("b.tmx"), project});
  EXPECT_EQ(session.project.open()->path(), project);
}

TEST_F(DroppedTogether, TwoMapsAskWhich) {
  open_dropped(session, std::vector{map("a.tmx"), map("b.tmx")});
  EXPECT_EQ(open_level(), "classic");
  EXPECT_EQ(session.shell.file_request_due.value().suggestion, full_path(folder.path()));
}

TEST_F(DroppedTogether, AMapAndATilesetThatAreBothJsonAreToldApart) {
  const Path json_tileset = folder.write(
      "walls.json",
      R"({"name": "walls", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "columns": 1})");
  const Path json_map = folder.write(
      "cave.json", R"({"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16,
    "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "../art/walls.json"}],
    "layers": [{"type": "tilelayer", "name": "solid", "width": 1, "height": 1, "data": [1]}]})");
  open_dropped(session, std::vector{json_tileset, json_map});

  EXPECT_THAT(notices_of(session.bench), testing::HasSubstr("the one beside the map is used"));
}

}  // namespace
}  // namespace jumplab
