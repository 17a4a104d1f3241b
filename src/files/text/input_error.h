#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab {

// Where in the user's input something is. Any part may be missing.
struct Place {
  std::string source;  // A file, or a flag such as --set.
  int line = 0;
  std::string key;

  Place with_key(std::string_view other) const { return {source, line, std::string(other)}; }
};

// "source:line: key: problem"
std::string message_at(const Place& place, std::string_view problem);

// Messages about files that could be used all the same.
using Notes = std::vector<std::string>;

// Something the user can put right: bad input, or a file that cannot be read or saved.
class InputError : public std::runtime_error {
 public:
  InputError(const Place& place, std::string_view problem)
      : std::runtime_error(message_at(place, problem)) {}
};

// With each control character spelt out, as in \u001B, so that a terminal takes it as text. In a
// string of TOML or JSON that means the same. Tabs stay, and so do the line feeds of `lines`.
std::string escaped_line(std::string_view line);
std::string escaped_lines(std::string_view lines);

// The user's own text in quotes, cut short and without control characters.
std::string in_quotes(std::string_view text);

}  // namespace jumplab
