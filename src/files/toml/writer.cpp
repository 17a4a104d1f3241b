#include "files/toml/writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace jumplab {

std::string toml_string(std::string_view text) {
  std::string quoted(1, '"');
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '\n') {
      quoted += "\\n";
    } else if (code < ' ' || code == 0x7F) {
      quoted += fmt::format("\\u{:04X}", code);
    } else {
      if (byte == '"' || byte == '\\') quoted += '\\';
      quoted += byte;
    }
  }
  return quoted + '"';
}

std::string toml_lines(std::string_view text) {
  const auto needs_escape = [](char byte) {
    return (static_cast<unsigned char>(byte) < ' ' && byte != '\n') || byte == '\x7F';
  };
  const bool plain = text.ends_with('\n') && text.find("'''") == std::string_view::npos &&
                     std::ranges::none_of(text, needs_escape);
  return plain ? fmt::format("'''\n{}'''", text) : toml_string(text);
}

}  // namespace jumplab
