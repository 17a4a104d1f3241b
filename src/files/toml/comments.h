#pragma once

#include <string>
#include <string_view>

namespace jumplab {

// Every comment in TOML text, each on a line of its own.
std::string comments_in(std::string_view text);

// `fresh`, with each comment of `earlier` at the value that it was about. Those of values that are
// gone are gathered at the end, under a heading that says so.
std::string with_comments_of(std::string_view earlier, std::string_view fresh);

}  // namespace jumplab
