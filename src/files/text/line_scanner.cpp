#include "files/text/line_scanner.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

constexpr std::string_view separators = " \t,";

std::string_view without_comment(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') quoted = !quoted;
    if (line[at] == '#' && !quoted) return line.substr(0, at);
  }
  return line;
}

}  // namespace

LineScanner::LineScanner(std::string_view line, Place place)
    : text_(trimmed(without_comment(line))), place_(std::move(place)) {}

bool LineScanner::at_end() const {
  return text_.find_first_not_of(separators) == std::string_view::npos;
}

std::string_view LineScanner::word(std::string_view wanted) {
  const std::string_view text = rest(wanted);
  std::size_t end = text.find_first_of(separators);
  while (end != std::string_view::npos && is_decimal_comma(text, end)) {
    end = text.find_first_of(separators, end + 1);
  }
  text_ = text.substr(std::min(end, text.size()));
  return text.substr(0, end);
}

std::string_view LineScanner::rest(std::string_view wanted) {
  if (at_end()) throw InputError(place_, fmt::format("needs {}", wanted));
  text_.remove_prefix(text_.find_first_not_of(separators));
  return std::exchange(text_, {});
}

void LineScanner::expect_end() {
  if (at_end()) return;
  throw InputError(place_, fmt::format("did not expect {} at the end of the line; a comment "
                                       "starts with #",
                                       in_quotes(trimmed(text_))));
}

}  // namespace jumplab
