#include "storage/operating_system.h"

#ifdef _WIN32
#include <io.h>
#else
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

#else

bool sync_to_disk(std::FILE* file) {
  return fsync(fileno(file)) == 0;
}

bool may_write(const std::filesystem::path& existing_file) {
  return access(existing_file.c_str(), W_OK) == 0;
}

#endif

}  // namespace jumplab
