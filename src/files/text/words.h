#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "files/text/input_error.h"

namespace jumplab {

using Names = std::span<const std::string_view>;

// ASCII only, so that the system's locale has no say.
std::string lowered(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
std::string_view unquoted(std::string_view text);

// Cuts the first line off `text`, and returns it without its line feed.
std::string_view take_line(std::string_view& text);

std::optional<std::size_t> find_word(std::string_view word, Names names);

// What to tell someone who wrote `word` where one of `names` belongs.
std::string suggestion(std::string_view word, Names names);

// The index of `word` in `names`. `what` names their kind in the error, as in "button".
std::size_t parse_word(std::string_view word, Names names, std::string_view what,
                       const Place& place);

bool parse_switch(std::string_view word, const Place& place);

}  // namespace jumplab
