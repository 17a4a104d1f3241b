#pragma once

#include <string_view>

#include "formats/input_error.h"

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

}  // namespace jumplab
