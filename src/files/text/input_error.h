#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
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

// Something the user can put right: bad input, or a file that cannot be read or saved.
class InputError : public std::runtime_error {
 public:
  InputError(const Place& place, std::string_view problem)
      : std::runtime_error(message_at(place, problem)) {}
};

// Tells of input that could be used all the same, or of a file that was replaced. It goes to the
// newest `Warnings` of this thread, or nowhere.
void warn(const Place& place, std::string_view problem);

// Takes each warning once, for as long as it lives. One that nobody reads keeps them quiet.
class Warnings {
 public:
  using Sink = std::function<void(const std::string&)>;

  explicit Warnings(Sink sink = {})
      : sink_(std::move(sink)), outer_(std::exchange(newest(), this)) {}
  ~Warnings() { newest() = outer_; }
  Warnings(const Warnings&) = delete;
  Warnings& operator=(const Warnings&) = delete;

  const std::vector<std::string>& all() const { return all_; }
  // Those of the newest.
  static std::vector<std::string> so_far();

 private:
  friend void warn(const Place& place, std::string_view problem);
  static Warnings*& newest();

  Sink sink_;
  Warnings* outer_;
  std::vector<std::string> all_;
};

// For a try of which nobody is told: returns false in the place of an InputError, and never warns.
bool succeeds(const std::function<void()>& action);

// With each control character spelt out, as in \u001B, so that a terminal takes it as text. In a
// string of TOML or JSON that means the same. Tabs stay, and so do the line feeds of `lines`.
std::string escaped_line(std::string_view line);
std::string escaped_lines(std::string_view lines);

// The user's own text in quotes, cut short and without control characters.
std::string in_quotes(std::string_view text);

}  // namespace jumplab
