#pragma once

#include <string>
#include <string_view>

#include "files/storage/files.h"

namespace jumplab {

Path source_path(std::string_view relative);
Path program_path();

// A new folder, with a space and an accent in its name, that goes away with this object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const Path& path() const { return path_; }
  std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::size_t file_count() const;

 private:
  Path path_;
};

std::string bytes_of(const Path& file);

}  // namespace jumplab
