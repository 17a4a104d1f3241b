#include "files/toml/prescan.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "files/text/input_error.h"
#include "files/text/input_limits.h"
#include "files/text/words.h"
#include "files/toml/lexer.h"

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
    }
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
    if (parts_ > max_toml_parts) {
      return fmt::format("over the limit of {} keys and values in a file", max_toml_parts);
    }
    return std::nullopt;
  }

 private:
  int brackets_ = 0;
  int dots_ = 0;  // Each in a key opens a table, which is three times the size of a value.
  std::size_t items_ = 0;
  int parts_ = 0;
};

}  // namespace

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
