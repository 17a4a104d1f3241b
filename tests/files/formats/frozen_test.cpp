// The files in tests/data/formats/ stand for what users have stored. They must never be edited.

#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/storage/best_runs.h"
#include "files/storage/library.h"
#include "files/storage/map_loader.h"
#include "files/storage/recovery.h"
#include "session/project/project.h"
#include "session/settings/preferences.h"
#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

std::string frozen_path(std::string_view name) {
  return (source_path("tests/data/formats") / name).string();
}

// Each line that was stored must be there again once the file has been read and written.
template <typename Read, typename Write>
void expect_opens_whole(std::string_view name, Read read, Write write) {
  const auto lines_of = [](const std::string& text) {
    std::vector<std::string> lines;
    for (std::string line : split(text, '\n')) {
      line.resize(std::min({line.size(), line.find("  #"), line.find('#')}));
      if (!line.empty() && !line.starts_with("format")) lines.push_back(line);
    }
    std::ranges::sort(lines);
    return lines;
  };
  const std::string stored = bytes_of(frozen_path(name));
  ASSERT_THAT(lines_of(stored), testing::Not(testing::IsEmpty())) << name;
  std::vector<std::string> lost;
  std::ranges::set_difference(lines_of(stored), lines_of(write(read(stored, std::string(name)))),
                              std::back_inserter(lost));
  EXPECT_THAT(lost, testing::IsEmpty()) << name;
}

TEST(AFrozenFile, OfEachFormatOpensWhole) {
  expect_opens_whole(
      "tuning-1.toml",
      [](const auto& text, const auto& name) { return read_tuning(text, name, find_preset); },
      [](const TuningFile& file) { return write_tuning(file); });
  expect_opens_whole("level-1.toml", read_level, write_level);
  expect_opens_whole("tape-1.tape", read_tape, write_tape);
  expect_opens_whole("settings-1.toml", read_settings_file, write_settings_file);
  expect_opens_whole("maps-1.toml", read_choices_file, write_choices_file);
  expect_opens_whole("project-1.jumplab", read_project, write_project);
  expect_opens_whole("recovery-1.toml", read_recovery_file, write_recovery_file);
}

TEST(AFrozenFile, StillPlaysAsItDid) {
  const Outcome tape = run_jumplab({"sim", "--tape", frozen_path("tape-1.tape")});
  EXPECT_EQ(tape.status, 0) << tape.err;
  EXPECT_THAT(run_jumplab({"verify", frozen_path("replay-1.replay")}).out,
              testing::HasSubstr("plays as recorded"));
}

TEST(AFrozenFile, OfABestRunIsStillTheRecordOfItsCourse) {
  const TempFolder folder;
  folder.write("themeadow-001.replay", bytes_of(frozen_path("best-run-1.replay")));

  // Today's first course is another, on which that time does not count.
  Start start = load_setup({.level = "demo"}).start();
  EXPECT_FALSE(BestRuns(folder.path()).find(start));
  start.terrain = load_replay(frozen_path("best-run-1.replay")).script.start().terrain;
  EXPECT_TRUE(BestRuns(folder.path()).find(start));
}

}  // namespace
}  // namespace jumplab
