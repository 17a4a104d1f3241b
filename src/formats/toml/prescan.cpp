#include "formats/toml/prescan.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "formats/input_error.h"
#include "formats/input_limits.h"
#include "formats/text/words.h"

namespace jumplab {
namespace {

std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool multiline = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (multiline ? 3 : 1); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      return text.find_first_not_of(quote, at);  // Its text may itself end in quotes.
    } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    }
  }
  return text.size();
}

void lower_boolean_at(std::string& text, std::size_t at) {
  for (const std::string_view word : {"true", "false"}) {
    if (same_word(std::string_view(text).substr(at, word.size()), word)) {
      std::ranges::copy(word, text.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

}  // namespace

void prescan_toml(std::string& text, const std::string& source) {
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char symbol = text[at];
    if (symbol == '"' || symbol == '\'') {
      at = end_of_string(text, at);
      continue;
    }
    if (symbol == '#') {
      at = text.find('\n', at);
      continue;
    }
    if (symbol == '[' || symbol == '{') ++brackets;
    if (symbol == ']' || symbol == '}') brackets = std::max(brackets - 1, 0);
    if (symbol == '.') ++dots;
    if (symbol == '\n' || symbol == ',' || symbol == '=') dots = 0;
    if (symbol == 'T' || symbol == 'F') lower_boolean_at(text, at);
    if (brackets > max_nesting || dots >= max_nesting) {
      const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, at), '\n');
      throw InputError({source, static_cast<int>(line)},
                       fmt::format("nesting is deeper than the limit of {}", max_nesting));
    }
    ++at;
  }
}

}  // namespace jumplab
