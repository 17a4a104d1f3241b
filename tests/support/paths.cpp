#include "support/paths.h"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace jumplab {

namespace fs = std::filesystem;

namespace {

// Saving writes to the user's folder, which must not be the real one.
const TempFolder config_folder;  // NOLINT(cert-err58-cpp)
[[maybe_unused]] const int config_folder_is_set =
    setenv("XDG_CONFIG_HOME", config_folder.path().c_str(), 1);

}  // namespace

Path source_path(std::string_view relative) {
  return Path(JUMPLAB_SOURCE_DIR) / relative;
}

Path program_path() {
  return Path(JUMPLAB_BINARY_DIR) / "jumplab";
}

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() /
            ("jumplab tést " + std::to_string(std::random_device()()))) {
  fs::create_directory(path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view content) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << content;
  return *this / name;
}

std::size_t TempFolder::file_count() const {
  return static_cast<std::size_t>(std::distance(fs::directory_iterator(path_), {}));
}

std::string bytes_of(const Path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace jumplab
