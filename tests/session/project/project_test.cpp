#include <gmock/gmock.h>

#include "session/project/project_loader.h"
#include "session/project/project_saver.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AProject : public testing::Test {
 protected:
  AProject() {
    std::filesystem::create_directories(folder / "rooms/deep");
    for (const char* file : {"rooms/r10.tmx", "rooms/r2.TMX", "rooms/.r3.tmx", "rooms/r2.tmx.bak",
                             "rooms/deep/d.tmx"}) {
      folder.write(file, "");
    }
  }

  LoadedProject load(std::string_view text) const {
    return load_project(folder.write("game.jumplab", text));
  }
  std::string refusal(std::string_view text) const {
    return error_of([&] { load_project_setup(load(text), {}); });
  }

  std::vector<std::string> names_for(const std::string& levels) const {
    std::vector<std::string> names;
    for (const LoadedProject::Member& member : load("levels = " + levels).members) {
      names.push_back(member.origin.name());
    }
    return names;
  }

  TempFolder folder;
  Warnings warnings;
};

TEST_F(AProject, FindsItsLevelsByPatternsInTheOrderOfTheirNumbers) {
  EXPECT_THAT(names_for("['rooms/*.tmx']"), ElementsAre("r2.TMX", "r10.tmx"));
  EXPECT_THAT(names_for("['rooms/r?.tmx', 'gym']"), ElementsAre("r2.TMX", "gym"));
  EXPECT_THAT(names_for("['**/*.tmx']"), ElementsAre("d.tmx", "r2.TMX", "r10.tmx"));
  EXPECT_THAT(names_for("['rooms/r10.tmx', 'rooms/*.tmx']"), ElementsAre("r10.tmx", "r2.TMX"))
      << "each once";
}

TEST_F(AProject, IsTakenAsPeopleTypeIt) {
  EXPECT_THAT(names_for(R"('rooms\r10.tmx')"), ElementsAre("r10.tmx"));
  EXPECT_THAT(names_for("[' ./rooms/r10.tmx ',]\r\n"), ElementsAre("r10.tmx"));
  EXPECT_EQ(load("\xEF\xBB\xBFLevels = 'gym'\r\nTILE = '16'").project.all_maps.tile, 16);
}

TEST_F(AProject, NamesTheLineAndTheCauseOfAMistake) {
  const std::map<std::string, std::string> causes{
      {"", "the key \"levels\" is missing"},
      {"format = 2\nnew_key = 1", "newer"},
      {"levels = []", "is empty"},
      {"\nlevels = ['gone.tmx']", "game.jumplab:2: levels: "},
      {"levels = ['rooms/*.ldtk']", "no file matches"},
      {"levels = ['rooms']", "is a folder"},
      {R"(levels = ["rooms\r10.tmx"])", "write / in the place of \\"},
      {R"(levels = ["rooms\cave.tmx"])", "write / in the place of \\"},
      {"levels = 'gym'\nmaps = [{path = 'a'}, {path = 'a'}]", "has choices already"},
      {"levels = 'gym'\ntuning = 'hero.toml'", "game.jumplab:2: tuning: "},
      {"levels = 'gym'\ntunning = 'ice'", "did you mean \"tuning\""},
      {"levels = 'gym'\nroles.soild = 'a'", "did you mean \"solid\""},
      {"levels = 'gym'\ncamera.smoothing = 9", "camera.smoothing"},
      {"levels = 'gym'\nviewport = [320]", "[width, height]"}};
  for (const auto& [text, cause] : causes) EXPECT_THAT(refusal(text), HasSubstr(cause)) << text;
}

TEST_F(AProject, LetsAFilesOwnChoicesWinOverThoseOfItsPatternAndOfAll) {
  const LoadedProject loaded = load(R"(levels = ["rooms/*.tmx"]
view = "top"
roles.solid = "Walls"
maps = [{path = "rooms/*.tmx", roles = [["A", "pit"], ["B", "pit"]]},
        {path = "./rooms/r10.tmx", view = "side", roles = [["A", "coin"]]}, {path = "stale.tmx"}])");
  const ImportChoices first = loaded.members.at(0).origin.import();
  const ImportChoices second = loaded.members.at(1).origin.import();
  EXPECT_EQ(first.view, View::top);
  EXPECT_EQ(first.by_label.at("A"), ThingKind::pit);
  EXPECT_EQ(second.view, View::side);
  EXPECT_EQ(second.by_label.at("A"), ThingKind::coin);
  EXPECT_EQ(second.by_label.at("B"), ThingKind::pit);
  EXPECT_EQ(second.named.size(), 1U);
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("stale.tmx")));
}

TEST_F(AProject, ExportsOnlyIntoItsOwnFolderAndOverNoneOfItsFiles) {
  const TempFolder elsewhere;
  std::filesystem::create_directory_symlink(elsewhere.path(), folder / "link");
  folder.write("hero.toml", "jump.speed = 500");
  const auto exporting_to = [&](const std::string& path) {
    return refusal("levels = 'gym'\ntuning = 'hero.toml'\nexports = [{to = 'toml', path = '" +
                   path + "'}]");
  };
  for (const std::string& path :
       {std::string("../out.toml"), std::string("link/out.toml"), elsewhere / "out.toml"}) {
    EXPECT_THAT(exporting_to(path), HasSubstr("lies outside")) << path;
  }
  for (const char* path : {"hero.toml", "game.jumplab"}) {
    EXPECT_THAT(exporting_to(path), HasSubstr("would be lost")) << path;
  }
  EXPECT_THAT(exporting_to(".git/config"), HasSubstr("is hidden"));
  EXPECT_EQ(exporting_to("new/out.toml"), "no error");
}

TEST_F(AProject, LeadsToTheSameFilesFromAnotherFolder) {
  const LoadedProject loaded = load(
      "tuning = 'ice'\nlevels = ['gym', 'rooms/*.tmx']\nmaps = [{path = 'rooms/*.tmx', view = "
      "'top'}]");
  const Project there = moved(loaded.project, loaded.path(), folder / "rooms/deep/copy.jumplab");
  EXPECT_EQ(there.tuning.name, "ice");
  EXPECT_THAT(there.levels, ElementsAre(FileRef{"gym"}, FileRef{"../*.tmx"}));
  EXPECT_TRUE(there.maps.contains("../*.tmx"));
}

TEST_F(AProject, HasPatternsThatLeaveOutItsExportsAndBackups) {
  folder.write("rooms/deep/é.toml", "");
  folder.write("rooms/deep/feel.json", "{}");
  EXPECT_THAT(names_for("'rooms/**'\nexports = [{to = 'json', path = 'rooms/deep/feel.json'}]"),
              ElementsAre("d.tmx", "é.toml", "r2.TMX", "r10.tmx"));
  EXPECT_THAT(names_for("'rooms/deep/?.toml'"), ElementsAre("é.toml"));
}

TEST_F(AProject, StartsAtTheFirstLevelThatLoads) {
  folder.write("cave.ldtk", bytes_of(source_path("tests/data/maps/cave.ldtk")));
  const jumplab::Setup setup =
      load_project_setup(load("levels = ['gone.tmx', 'rooms/r10.tmx', 'cave.ldtk']\nmaps = [{path "
                              "= 'cave.ldtk', level = 'Renamed'}]"),
                         {});
  EXPECT_EQ(setup.level.origin.name(), "cave.ldtk");
  EXPECT_THAT(warnings.all(), testing::IsSupersetOf({HasSubstr("gone.tmx"), HasSubstr("r10.tmx"),
                                                     HasSubstr("Renamed")}));
}

}  // namespace
}  // namespace jumplab
