#pragma once

#include <memory>

#include "files/storage/files.h"

namespace jumplab {

// Held by one owner at a time among all processes. A crash lets go of it too.
class FileLock {
 public:
  // Null if it is taken.
  static std::unique_ptr<FileLock> try_to_take(const Path& file);

  FileLock(Path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  Path file_;
  int descriptor_;
};

}  // namespace jumplab
