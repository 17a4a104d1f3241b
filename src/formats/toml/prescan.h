#pragma once

#include <string>

namespace jumplab {

// Readies TOML text for the parser. It refuses nesting deep enough to overflow the parser's stack,
// and puts `True` and `FALSE` in lower case. No character moves, so positions stay true.
void prescan_toml(std::string& text, const std::string& source);

}  // namespace jumplab
