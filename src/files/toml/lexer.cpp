#include "files/toml/lexer.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "files/text/input_error.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

void lower_boolean_at(std::string& text, std::size_t at) {
  for (const std::string_view word : {"true", "false"}) {
    if (same_word(std::string_view(text).substr(at, word.size()), word)) {
      std::ranges::copy(word, text.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

// What the parser would have to hold, told from the punctuation alone.
class Bulk {
 public:
  void count(char symbol) {
    if (symbol == '[' || symbol == '{') {
      if (++brackets_ == 1) items_ = 0;
      ++parts_;
      if (!after_key_) in_section_ = true;
      // A [[heading]], or an item of a list at the top of the file.
      if (brackets_ == 2 && !(after_key_ && in_section_)) ++things_;
    }
    if (symbol == '=') after_key_ = true;
    if (symbol == '\n' && brackets_ == 0) after_key_ = false;
    if (symbol == ']' || symbol == '}') brackets_ = std::max(brackets_ - 1, 0);
    if (symbol == ',') {
      items_ += brackets_ == 1 ? 1 : 0;
      ++parts_;
    }
    if (symbol == '=' || (symbol == ']' && brackets_ == 0)) parts_ += 1 + 3 * dots_;
    if (symbol == '.') ++dots_;
    if (symbol == '\n' || symbol == ',' || symbol == '=') dots_ = 0;
  }

  std::optional<std::string> excess() const {
    if (brackets_ > max_nesting || dots_ >= max_nesting) {
      return fmt::format("nesting is deeper than the limit of {}", max_nesting);
    }
    if (items_ > max_boxes) return fmt::format("a list is over the limit of {} items", max_boxes);
    if (things_ > max_boxes) {
      return fmt::format("over the limit of {} things in a level", max_boxes);
    }
    if (parts_ > max_toml_parts) {
      return fmt::format("over the limit of {} keys and values in a file", max_toml_parts);
    }
    return std::nullopt;
  }

 private:
  int brackets_ = 0;
  int dots_ = 0;  // Each in a key opens a table, which is three times the size of a value.
  bool after_key_ = false;
  bool in_section_ = false;
  std::size_t items_ = 0;
  std::size_t things_ = 0;
  int parts_ = 0;
};

}  // namespace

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

bool has_code(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    if (std::string_view(" \t\n#").find(text[at]) == std::string_view::npos) return true;
  }
  return false;
}

void prescan_toml(std::string& text, const std::string& source) {
  Bulk bulk;
  for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
    const char symbol = text[at];
    bulk.count(symbol);
    if (symbol == 'T' || symbol == 'F') lower_boolean_at(text, at);
    if (const auto excess = bulk.excess()) {
      const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, at), '\n');
      throw InputError({source, static_cast<int>(line)}, *excess);
    }
  }
}

}  // namespace jumplab
