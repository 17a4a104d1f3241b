#pragma once

#include <string>
#include <string_view>

namespace jumplab {

// Every comment in TOML text, each on a line of its own.
std::string comments_in(std::string_view text);

// `at` is on an opening quote. Returns the place after the closing one.
std::size_t after_string(std::string_view text, std::size_t at);

std::size_t end_of_line(std::string_view text, std::size_t at);

}  // namespace jumplab
