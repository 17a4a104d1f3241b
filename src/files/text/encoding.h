#pragma once

#include <string>
#include <string_view>

namespace jumplab {

// Turns a text file's bytes into UTF-8 with plain line feeds and no byte order mark. It reads
// UTF-8, UTF-16 in either byte order, and Windows-1252. `source` names the file in errors.
std::string decode_text(std::string_view bytes, const std::string& source);

}  // namespace jumplab
