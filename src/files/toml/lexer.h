#pragma once

#include <string>
#include <string_view>

// Steps through TOML text without parsing it, so it may be broken.

namespace jumplab {

// The place after the token that starts at `at`. Its first character tells its kind: a quote starts
// a string, # a comment without its line feed, and any other is a token by itself.
std::size_t after_token(std::string_view text, std::size_t at);

std::size_t end_of_line(std::string_view text, std::size_t at);

// Whether there is more to it than blanks and comments.
bool has_code(std::string_view text);

// Readies TOML text for the parser. It refuses what would overflow the parser's stack or memory,
// and puts `True` and `FALSE` in lower case. No character moves, so positions stay true.
void prescan_toml(std::string& text, const std::string& source);

}  // namespace jumplab
