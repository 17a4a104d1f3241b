#pragma once

#include <compare>
#include <optional>
#include <string>

namespace jumplab {

struct FontFile {
  std::string path;
  int index = 0;  // In a collection.

  auto operator<=>(const FontFile&) const = default;
};

// For a character that the program's own fonts lack: the system's best font that has it.
std::optional<FontFile> system_font_with(char32_t character);

}  // namespace jumplab
