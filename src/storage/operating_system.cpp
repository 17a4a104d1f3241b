#include "storage/operating_system.h"

#include <fcntl.h>

#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace jumplab {

#ifdef _WIN32

bool sync_to_disk(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}

bool may_write(const std::filesystem::path& existing_file) {
  constexpr int write_permission = 2;
  return _waccess(existing_file.c_str(), write_permission) == 0;
}

std::optional<int> open_locked(const std::filesystem::path& file) {
  int descriptor = -1;
  _wsopen_s(&descriptor, file.c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? std::nullopt : std::optional(descriptor);
}

void close_descriptor(int descriptor) {
  _close(descriptor);
}

std::optional<std::filesystem::path> config_folder() {
  const char* const folder = std::getenv("APPDATA");
  return folder == nullptr ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

#else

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

std::optional<std::filesystem::path> config_folder() {
  const char* const chosen = std::getenv("XDG_CONFIG_HOME");
  if (chosen != nullptr && *chosen == '/') return chosen;
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') return std::nullopt;
  return std::filesystem::path(home) / ".config";
}

#endif

}  // namespace jumplab
