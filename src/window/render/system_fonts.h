#pragma once

#include <optional>
#include <string>
#include <tuple>

namespace jumplab {

struct FontFile {
  std::string path;
  int index = 0;  // In a collection.

  bool operator<(const FontFile& other) const {
    return std::tie(path, index) < std::tie(other.path, other.index);
  }
};

// For a character that the program's own fonts lack: the system's best font that has it.
std::optional<FontFile> system_font_with(char32_t character);

}  // namespace jumplab
