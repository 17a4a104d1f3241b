#pragma once

#include <string>

namespace jumplab {

// Readies TOML text for the parser. It refuses what would overflow the parser's stack or memory,
// and puts `True` and `FALSE` in lower case. No character moves, so positions stay true.
void prescan_toml(std::string& text, const std::string& source);

}  // namespace jumplab
