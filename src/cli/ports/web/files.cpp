// The files are in the page's memory, and the host mirrors them to the browser's storage.

#include <unistd.h>

#include "cli/ports/web/host.h"
#include "files/storage/files.h"
#include "files/storage/operating_system.h"

namespace jumplab {

std::FILE* open_stream(const Path& path, Access access) {
  return std::fopen(path.c_str(), fopen_mode(access));
}

bool sync_to_disk(std::FILE* /*file*/) {
  return true;
}

// Every save ends in a rename, and so comes here.
void sync_folder(const Path& folder) {
  host().call<void>("keepFolder", full_path(folder).string());
}

bool copy_owner(const Path& /*model*/, std::FILE* /*file*/) {
  return true;
}

bool names_descriptor(const Path& /*path*/) {
  return false;
}

std::FILE* open_descriptor(const Path& /*path*/) {
  return nullptr;
}

bool may_write(const Path& path) {
  return access(path.c_str(), W_OK) == 0;
}

// The other processes are the site's other tabs.
std::optional<int> open_locked(const Path& file) {
  return host().call<bool>("lock", file.string()) ? std::optional(0) : std::nullopt;
}

void remove_lock(const Path& file, int /*descriptor*/) {
  host().call<void>("unlock", file.string());
}

std::optional<Path> home_folder() {
  return host()["home"].as<std::string>();
}

std::optional<Path> config_folder() {
  return *home_folder() / ".config";
}

}  // namespace jumplab
