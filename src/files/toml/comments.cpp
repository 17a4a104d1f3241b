#include "files/toml/comments.h"

#include <algorithm>

namespace jumplab {

std::string comments_in(std::string_view text) {
  std::string comments;
  for (std::size_t at = text.find_first_of("#\"'"); at != std::string_view::npos;
       at = text.find_first_of("#\"'", at)) {
    const bool is_comment = text[at] == '#';
    const std::size_t end = is_comment ? end_of_line(text, at) : after_string(text, at);
    if (is_comment) comments.append(text.substr(at, end - at)).append("\n");
    at = end;
  }
  return comments;
}

std::size_t after_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const bool one_line = !text.substr(at).starts_with(triple);
  const std::string end = one_line ? std::string(1, quote) : triple;
  for (at += end.size(); at < text.size() && !text.substr(at).starts_with(end); ++at) {
    if (one_line && text[at] == '\n') break;  // It was never closed.
    if (quote == '"' && text[at] == '\\') ++at;
  }
  return std::min(at + end.size(), text.size());
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

}  // namespace jumplab
