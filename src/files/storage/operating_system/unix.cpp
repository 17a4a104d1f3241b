// Linux, macOS and the BSDs.

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>

#include "files/storage/operating_system.h"

namespace jumplab {

bool sync_to_disk(std::FILE* file) {
  return fsync(fileno(file)) == 0;
}

bool may_write(const std::filesystem::path& existing_file) {
  return access(existing_file.c_str(), W_OK) == 0;
}

std::optional<int> open_locked(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (descriptor < 0) return std::nullopt;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  return std::nullopt;
}

void close_descriptor(int descriptor) {
  close(descriptor);
}

std::optional<std::filesystem::path> home_folder() {
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') return std::nullopt;
  return home;
}

std::optional<std::filesystem::path> config_folder() {
  const char* const chosen = std::getenv("XDG_CONFIG_HOME");
  if (chosen != nullptr && *chosen == '/') return chosen;
  const auto home = home_folder();
  return home ? std::optional(*home / ".config") : std::nullopt;
}

}  // namespace jumplab
