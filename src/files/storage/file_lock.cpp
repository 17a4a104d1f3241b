#include "files/storage/file_lock.h"

#include "files/storage/operating_system.h"

namespace jumplab {

std::unique_ptr<FileLock> FileLock::try_to_take(const Path& file) {
  const std::optional<int> descriptor = open_locked(file);
  return descriptor ? std::make_unique<FileLock>(file, *descriptor) : nullptr;
}

FileLock::~FileLock() {
  remove_lock(file_, descriptor_);
}

}  // namespace jumplab
