#pragma once

#include <string_view>

#include "files/text/input_error.h"
#include "files/text/words.h"

namespace jumplab {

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

}  // namespace jumplab
