#pragma once

#include <memory>
#include <vector>

#include "files/formats/recovery_file.h"
#include "files/storage/file_lock.h"

namespace jumplab {

// One window's unsaved work on disk. It is locked while this object lives, so a file that can be
// locked was left by a window that is gone.
class RecoveryFile {
 public:
  // A new one. Nothing is on disk until there is something to keep.
  static RecoveryFile new_in(const Path& folder);
  // Takes over all that were left, the newest first.
  static std::vector<RecoveryFile> left_in(const Path& folder);

  const Path& path() const { return path_; }
  std::vector<RecoveredDraft> read() const;
  // With no drafts, the file goes.
  void keep(const std::vector<RecoveredDraft>& drafts);

  // The last one that was discarded stays, as discarded.bak, in case that was a slip.
  void discard();

 private:
  explicit RecoveryFile(Path path) : path_(std::move(path)) {}
  bool lock();

  Path path_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace jumplab
