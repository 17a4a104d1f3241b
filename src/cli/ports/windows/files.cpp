#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <cstdlib>

#include "files/storage/operating_system.h"

namespace jumplab {
namespace {

std::optional<std::filesystem::path> folder_named_by(const wchar_t* variable) {
  const wchar_t* const folder = _wgetenv(variable);
  return folder == nullptr ? std::nullopt : std::optional<std::filesystem::path>(folder);
}

}  // namespace

// The "x" of `fopen` is unknown to msvcrt.dll.
std::FILE* open_stream(const std::filesystem::path& path, Access access) {
  if (access == Access::read) return _wfopen(path.c_str(), L"rb");
  if (access == Access::replace) return _wfopen(path.c_str(), L"wb");
  if (access == Access::append) return _wfopen(path.c_str(), L"ab");
  const int descriptor =
      _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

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

// Windows removes the file once it is closed, even by a crash, and lets nobody do so before.
std::optional<int> open_locked(const std::filesystem::path& file) {
  int descriptor = -1;
  _wsopen_s(&descriptor, file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
            _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? std::nullopt : std::optional(descriptor);
}

void remove_lock(const std::filesystem::path& /*file*/, int descriptor) {
  _close(descriptor);
}

std::optional<std::filesystem::path> home_folder() {
  return folder_named_by(L"USERPROFILE");
}

std::optional<std::filesystem::path> config_folder() {
  return folder_named_by(L"APPDATA");
}

}  // namespace jumplab
