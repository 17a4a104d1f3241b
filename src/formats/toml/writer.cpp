#include "formats/toml/writer.h"

#include <fmt/core.h>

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

}  // namespace jumplab
