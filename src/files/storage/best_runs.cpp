#include "files/storage/best_runs.h"

#include <algorithm>
#include <cctype>

#include "analysis/history/history.h"
#include "files/formats/replay_file.h"
#include "files/storage/library.h"
#include "files/storage/save_file.h"
#include "files/text/input_error.h"

namespace jumplab {
namespace {

// Words, scenery and balls do not change how fast a level can be run.
Level as_it_plays(Level level) {
  level.name = level.description = "";
  level.tuning = level.next = {};
  level.scenery = Scenery::lab;
  level.doubts.clear();
  level.signs.clear();
  level.stations.clear();
  level.doors.clear();
  level.rooms.clear();
  level.balls.clear();
  return level;
}

// The demo's tuning was once without `keep_carry`, and records from then still stand.
Tuning as_it_ranks(Tuning tuning) {
  tuning.jump.keep_carry = false;
  return tuning;
}

std::string file_stem_for(const Level& level) {
  std::string stem;
  for (const char letter : level.name.substr(0, 40)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 128 && std::isalnum(byte) != 0) stem += static_cast<char>(std::tolower(byte));
  }
  return stem.empty() ? "level" : stem;
}

}  // namespace

std::optional<FinishedRun> BestRuns::find(const Start& start) {
  std::optional<FinishedRun> run;
  fastest_for(start, run);
  return run;
}

void BestRuns::offer(const Script& script) {
  const std::optional<FinishedRun> run = FinishedRun::of(script);
  std::optional<FinishedRun> best;
  Entry* entry = fastest_for(script.start(), best);
  if (!run || (best && best->seconds <= run->seconds)) return;
  if (entry == nullptr) entry = &entries_.emplace_back();
  entry->script = script;
  if (!folder_) return;

  make_folder(*folder_);
  const Path path =
      entry->stamp.path.empty()
          ? unused_path(*folder_, file_stem_for(script.start().terrain->level()), ".replay")
          : entry->stamp.path;
  save_file(path, write_replay(History(script).replay()), Purpose::state);
  entry->stamp = FileStamp::of(path);
}

// Another window may have set a record, and the user may have deleted one.
void BestRuns::read_changed_files() {
  if (!folder_) return;
  std::erase_if(entries_, [](const Entry& entry) {
    return !entry.stamp.path.empty() && entry.stamp != FileStamp::of(entry.stamp.path);
  });
  std::error_code error;
  for (std::filesystem::directory_iterator file(*folder_, error), end; !error && file != end;
       file.increment(error)) {
    const Path& path = file->path();
    if (path.extension() != ".replay" || std::ranges::any_of(entries_, [&](const Entry& entry) {
          return entry.stamp.path == path;
        })) {
      continue;
    }
    entries_.push_back({FileStamp::of(path)});
    succeeds([&] { entries_.back().script = load_replay(path).script; });
  }
}

BestRuns::Entry* BestRuns::fastest_for(const Start& start, std::optional<FinishedRun>& run) {
  read_changed_files();
  const Level level = as_it_plays(start.terrain->level());
  Entry* fastest = nullptr;
  for (Entry& entry : entries_) {
    if (!entry.script || as_it_ranks(entry.script->start().tuning) != as_it_ranks(start.tuning) ||
        as_it_plays(entry.script->start().terrain->level()) != level) {
      continue;
    }
    std::optional<FinishedRun> played = FinishedRun::of(*entry.script);
    if (!played || (run && run->seconds <= played->seconds)) continue;
    run = std::move(played);
    fastest = &entry;
  }
  return fastest;
}

}  // namespace jumplab
