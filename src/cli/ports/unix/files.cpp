// Linux, macOS and the BSDs.

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "files/storage/operating_system.h"

namespace jumplab {

std::FILE* open_stream(const std::filesystem::path& path, Access access) {
  return std::fopen(path.c_str(), fopen_mode(access));
}

bool sync_to_disk(std::FILE* file) {
  return fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

bool copy_owner(const std::filesystem::path& model, std::FILE* file) {
  struct stat status {};
  return stat(model.c_str(), &status) == 0 &&
         fchown(fileno(file), status.st_uid, status.st_gid) == 0;
}

bool names_descriptor(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  std::error_code ignored;
  return !name.empty() && name.size() < 10 &&
         name.find_first_not_of("0123456789") == std::string::npos &&
         std::filesystem::equivalent(path.parent_path(), "/dev/fd", ignored);
}

std::FILE* open_descriptor(const std::filesystem::path& path) {
  const int copy = dup(std::stoi(path.filename().string()));
  return copy < 0 ? nullptr : fdopen(copy, "wb");
}

bool may_write(const std::filesystem::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

std::optional<int> open_locked(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (descriptor < 0) return std::nullopt;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  return std::nullopt;
}

// In this order, so that nobody locks a file that is about to go.
void remove_lock(const std::filesystem::path& file, int descriptor) {
  unlink(file.c_str());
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
