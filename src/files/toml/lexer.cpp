#include "files/toml/lexer.h"

#include <algorithm>
#include <string>

namespace jumplab {

std::size_t after_token(std::string_view text, std::size_t at) {
  const char first = text[at];
  if (first == '#') return end_of_line(text, at);
  if (first != '"' && first != '\'') return at + 1;

  const std::string triple(3, first);
  const bool multiline = text.substr(at).starts_with(triple);
  for (at += multiline ? 3 : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && first == '"') {
      ++at;
    } else if (multiline && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(first, at), text.size());  // It may end in quotes.
    } else if (!multiline && (text[at] == first || text[at] == '\n')) {
      return text[at] == first ? at + 1 : at;  // One that is never closed ends with its line.
    }
  }
  return text.size();
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

}  // namespace jumplab
