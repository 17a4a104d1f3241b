#include "files/text/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_back.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replace});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], two_back[j - 2] + 1);
    }
  }
  return row.back();
}

std::string_view last_part(std::string_view key) {
  return key.substr(key.rfind('.') + 1);
}

// A dotted key in the wrong group, or in none, is only one mistake from the right one.
std::size_t mistakes(std::string_view word, std::string_view name) {
  if (name.starts_with(word) || word.starts_with(name)) return 1;
  return std::min(edit_distance(word, name), 1 + edit_distance(last_part(word), last_part(name)));
}

std::string_view without_comment(std::string_view line) {
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') quoted = !quoted;
    if (line[at] == '#' && !quoted) return line.substr(0, at);
  }
  return line;
}

constexpr std::string_view separators = " \t,";  // Of the words on a line.

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::vector<std::string> plain_words_of(std::string_view name) {
  constexpr std::size_t longest_name = 200;
  name = name.substr(0, longest_name);
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::vector<std::string> plain{""};
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_letter = is_upper(name[at]) || is_lower(name[at]);
    const bool starts_word = !is_letter || (at > 0 && is_upper(name[at]) && is_lower(name[at - 1]));
    if (starts_word && !plain.back().empty()) plain.emplace_back();
    if (is_letter) plain.back() += lowered(name.substr(at, 1));
  }
  return plain;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\n\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  const bool quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::optional<std::size_t> find_word(std::string_view word, Names names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (same_word(word, names[index])) return index;
  }
  return std::nullopt;
}

std::string suggestion(std::string_view word, Names names) {
  if (names.empty()) return "there is none to choose from";

  constexpr std::size_t longest_compared = 64;
  constexpr std::size_t most_listed = 20;
  const std::string typed = lowered(word.substr(0, longest_compared));
  const auto distance = [&](std::string_view name) {
    return std::pair(mistakes(typed, name), edit_distance(typed, name));
  };
  const std::string_view nearest = *std::ranges::min_element(names, {}, distance);
  const bool close = !typed.empty() && mistakes(typed, nearest) <= 1 + typed.size() / 3;
  if (close || names.size() > most_listed) return fmt::format("did you mean \"{}\"?", nearest);
  return fmt::format("use one of: {}", fmt::join(names, ", "));
}

std::size_t parse_word(std::string_view word, Names names, std::string_view what,
                       const Place& place) {
  word = unquoted(word);
  if (const auto index = find_word(word, names)) return *index;
  throw InputError(
      place, fmt::format("unknown {} {}; {}", what, in_quotes(word), suggestion(word, names)));
}

bool parse_switch(std::string_view word, const Place& place) {
  constexpr std::array<std::string_view, 8> off_then_on{"false", "true", "off", "on",
                                                        "no",    "yes",  "0",   "1"};
  if (const auto index = find_word(unquoted(word), off_then_on)) return *index % 2 == 1;
  throw InputError(place, fmt::format("must be true or false, not {}", in_quotes(word)));
}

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
  if (at_end()) fail(fmt::format("needs {}", wanted));
  text_.remove_prefix(text_.find_first_not_of(separators));
  return std::exchange(text_, {});
}

void LineScanner::expect_end() {
  if (at_end()) return;
  fail(fmt::format("did not expect {} at the end of the line; a comment starts with #",
                   in_quotes(trimmed(text_))));
}

std::string without(std::string text, std::string_view part) {
  for (std::size_t at = 0; !part.empty() && (at = text.find(part, at)) != std::string::npos;) {
    text.erase(at, part.size());
  }
  return text;
}

}  // namespace jumplab
