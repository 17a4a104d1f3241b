#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "files/storage/files.h"
#include "files/storage/operating_system.h"

namespace jumplab {

enum class DraftRole { tuning_a, tuning_b, tuning_set_aside, level, project };
inline constexpr auto draft_role_names = std::to_array<std::string_view>(
    {"tuning_a", "tuning_b", "tuning_set_aside", "level", "project"});

// Work that is not saved anywhere else: a tuning, level or project, and the file that it started
// from.
struct RecoveredDraft {
  DraftRole role = DraftRole::tuning_a;
  bool open = false;
  std::string name;
  std::string path;  // Empty for a built-in.
  // Both are in the format of its own file. A level that has no file has no `saved`.
  std::string saved;
  std::string current;

  bool operator==(const RecoveredDraft&) const = default;
};

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source);
std::string write_recovery_file(std::vector<RecoveredDraft> drafts);

// Held by one owner at a time among all processes. A crash lets go of it too.
class FileLock {
 public:
  FileLock(Path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}
  ~FileLock() { remove_lock(file_, descriptor_); }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  Path file_;
  int descriptor_;
};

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
