#pragma once

#include <map>

#include "files/storage/files.h"

namespace jumplab {

// Notices that another program has saved a file, in place or by renaming another over it.
class FileWatch {
 public:
  enum class Removal { ignored, counts };

  explicit FileWatch(Removal removal = Removal::ignored) : removal_(removal) {}

  // Call at intervals. True once for each new state of the file that has stayed the same since the
  // call before, so that a half-written file is not taken for the new one.
  bool has_changed_from(const FileStamp& known);

 private:
  struct Sighting {
    FileStamp stamp;
    bool reported = false;
  };

  Removal removal_;
  std::map<Path, Sighting> sightings_;
};

}  // namespace jumplab
