#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/text/input_error.h"

namespace jumplab {

using Names = std::span<const std::string_view>;

// ASCII only, so that the system's locale has no say.
std::string lowered(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

// In lower case, and split where a capital or anything but a letter stands.
std::vector<std::string> plain_words_of(std::string_view name);

std::string_view trimmed(std::string_view text);
std::string_view unquoted(std::string_view text);

// Cuts the first line off `text`, and returns it without its line feed.
std::string_view take_line(std::string_view& text);

// The text of each item, by a function or a member. As `std::string_view`, they serve as `Names`.
template <typename Text = std::string, typename Items, typename TextOf>
std::vector<Text> texts_of(const Items& items, const TextOf& text_of) {
  std::vector<Text> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.emplace_back(std::invoke(text_of, item));
  return texts;
}

std::optional<std::size_t> find_word(std::string_view word, Names names);

// What to tell someone who wrote `word` where one of `names` belongs.
std::string suggestion(std::string_view word, Names names);

// The index of `word` in `names`. `what` names their kind in the error, as in "button".
std::size_t parse_word(std::string_view word, Names names, std::string_view what,
                       const Place& place);

bool parse_switch(std::string_view word, const Place& place);

// Takes words off one line of a tape. Spaces and commas part them, but not a decimal comma.
class LineScanner {
 public:
  // Drops the comment, if there is one.
  LineScanner(std::string_view line, Place place);

  const Place& place() const { return place_; }
  bool at_end() const;

  // `wanted` says what is missing if the line has ended, as in "a tolerance".
  std::string_view word(std::string_view wanted);
  std::string_view rest(std::string_view wanted);
  void expect_end();

  [[noreturn]] void fail(std::string_view problem) const { throw InputError(place_, problem); }

  // From here on, errors name this key.
  void set_key(std::string_view key) { place_.key = key; }

 private:
  std::string_view text_;
  Place place_;
};

// Calls `visit(scanner)` for each line that has more than blanks and a comment.
template <typename Visit>
void for_each_line(std::string_view text, const std::string& source, Visit&& visit) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view content = take_line(text);
    if (content.empty()) continue;
    LineScanner line(content, {source, number});
    if (!line.at_end()) visit(line);
  }
}

// With each `part` taken out.
std::string without(std::string text, std::string_view part);

}  // namespace jumplab
