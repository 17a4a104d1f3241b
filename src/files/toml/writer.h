#pragma once

#include <string>
#include <string_view>

// Files are written by hand: the library's writer drops comments, sorts keys and prints 0.35 as
// 0.34999999999999998.
namespace jumplab {

std::string toml_string(std::string_view text);
// The same, but keeping its lines readable where it can.
std::string toml_lines(std::string_view text);

}  // namespace jumplab
