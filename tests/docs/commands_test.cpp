#include <gmock/gmock.h>

#include "files/storage/files.h"
#include "files/text/words.h"
#include "support/cli.h"
#include "support/process.h"

namespace jumplab {
namespace {

namespace fs = std::filesystem;

// Those that set up, build or test cannot be run from inside a test.
std::vector<std::string> commands_on(const Path& page) {
  std::vector<std::string> commands;
  for (const std::string& line : split(bytes_of(page), '\n')) {
    std::string command(trimmed(line.substr(0, line.find('#'))));
    if (!line.starts_with("    ") || command == "jumplab replay") continue;
    if (command.starts_with("./run")) command.replace(0, 5, "jumplab");
    const std::vector<std::string> words = split(command + "  ", ' ');
    const std::array building{"test",    "bench", "lint",    "fuzz",  "package", "build",
                              "engines", "web",   "windows", "ports", "sanitize"};
    if ((words[0] == "jumplab" || words[0] == "python3") &&
        std::ranges::count(building, words[1]) == 0) {
      commands.push_back(command);
    }
  }
  return commands;
}

// The files that the manual supposes its reader to have.
void furnish(const TempFolder& folder) {
  const Path data = source_path("tests/data");
  fs::create_directory_symlink(source_path("docs"), folder.path() / "docs");
  fs::create_directory_symlink(source_path("tests"), folder.path() / "tests");
  folder.write("world.ldtk", bytes_of(data / "maps/cave.ldtk"));
  folder.write("far.ldtkl",
               R"({"identifier": "Far", "pxWid": 32, "pxHei": 24, "layerInstances": []})");
  folder.write("map.tmx", bytes_of(data / "maps/room.tmx"));
  for (const char* linked : {"blocks.tsx", "hero.tx"}) {
    folder.write(linked, bytes_of(data / "maps" / linked));
  }
  folder.write("bug.replay", bytes_of(data / "replays/gym.replay"));
  folder.write("NAME.tape", "level classic\n30 right\nexpect grounded 1\n");
  folder.write("game.csv", run_jumplab({"sim", "--tape", "calibrate", "--tuning", "snappy"}).out);
  folder.write("game.jumplab", "levels = 'my-level.toml'");
  folder.write("mine.toml", "jump.speed = 700");
  folder.write("my-level.toml",
               "size = [600, 200]\nspawn = [30, 180]\nsolids = [[0, 180, 600, 20]]\n"
               "goal = [500, 140, 30, 40]");
}

bool opens_the_window(const std::string& command) {
  const std::vector<std::string> words = split(command + "  ", ' ');
  const std::array subcommands{"list",  "sim",    "verify",     "shot",   "measure",
                               "fit",   "export", "import",     "reach",  "diff",
                               "check", "kit",    "difficulty", "margins"};
  return words[0] == "jumplab" && std::ranges::count(subcommands, words[1]) == 0;
}

TEST(Docs, ShowCommandsThatWork) {
  const VirtualDisplay display;
  const TempFolder folder;
  furnish(folder);
  std::vector<Path> pages{source_path("README.md")};
  for (const FolderEntry& entry :
       list_folder(source_path("docs"), std::array<std::string_view, 1>{".md"})) {
    if (!entry.is_folder) pages.push_back(entry.path);
  }

  int count = 0;
  for (const Path& page : pages) {
    for (const std::string& command : commands_on(page)) {
      ++count;
      Process shell({"env", "-C", folder.path(), "sh", "-c", "PATH=$0:$PATH; exec " + command,
                     program_path().parent_path()});
      if (opens_the_window(command)) {
        xdotool("search --sync --onlyvisible --name Jump.Lab: windowfocus --sync key ctrl+q");
      }
      EXPECT_EQ(shell.wait(), 0) << page << ": " << command << '\n' << shell.output();
    }
  }
  EXPECT_GE(count, 15);
}

}  // namespace
}  // namespace jumplab
