#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <cstdlib>

#include "files/storage/operating_system.h"

namespace jumplab {

bool sync_to_disk(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}

// NTFS journals a rename, and a new file takes the rights of its folder.
void sync_folder(const std::filesystem::path& /*folder*/) {}

bool copy_owner(const std::filesystem::path& /*model*/, std::FILE* /*file*/) {
  return true;
}

bool names_descriptor(const std::filesystem::path& /*path*/) {
  return false;
}

std::FILE* open_descriptor(const std::filesystem::path& /*path*/) {
  return nullptr;
}

bool may_write(const std::filesystem::path& path) {
  constexpr int write_permission = 2;
  return _waccess(path.c_str(), write_permission) == 0;
}

std::optional<int> open_locked(const std::filesystem::path& file) {
  int descriptor = -1;
  _wsopen_s(&descriptor, file.c_str(), _O_CREAT | _O_RDWR, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? std::nullopt : std::optional(descriptor);
}

void close_descriptor(int descriptor) {
  _close(descriptor);
}

std::optional<std::filesystem::path> home_folder() {
  const char* const folder = std::getenv("USERPROFILE");
  return folder == nullptr ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

std::optional<std::filesystem::path> config_folder() {
  const char* const folder = std::getenv("APPDATA");
  return folder == nullptr ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

}  // namespace jumplab
