#pragma once

#include <optional>
#include <vector>

#include "analysis/history/playhead.h"
#include "files/storage/files.h"

namespace jumplab {

// The fastest run for each level and tuning. Each is an ordinary replay file.
class BestRuns {
 public:
  // With no folder they last only as long as this does.
  explicit BestRuns(std::optional<Path> folder) : folder_(std::move(folder)) {}

  std::optional<FinishedRun> find(const Start& start);

  // Keeps it, unless one as fast is there already. Throws if it cannot be saved; it is then still
  // the best until the program ends.
  void offer(const Script& script);

 private:
  struct Entry {
    FileStamp stamp;
    std::optional<Script> script;  // None if the file does not load. It is then left alone.
  };

  void read_changed_files();
  Entry* fastest_for(const Start& start, std::optional<FinishedRun>& run);

  std::optional<Path> folder_;
  std::vector<Entry> entries_;
};

}  // namespace jumplab
