#pragma once

#include <string>
#include <string_view>

#include "files/text/input_error.h"

namespace jumplab {

// Turns a text file's bytes into UTF-8 with plain line feeds and no byte order mark. They are
// UTF-16 if a mark says so, and else UTF-8. Bad bytes become U+FFFD, with one warning.
std::string decode_text(std::string_view bytes, const std::string& source);

}  // namespace jumplab
