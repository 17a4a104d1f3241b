#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "physics/tuning/parameter.h"

namespace jumplab {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_boxes = 1'000'000;
inline constexpr int max_balls = 1'000'000;
inline constexpr std::size_t max_polygon_corners = 1000;
inline constexpr std::size_t max_path_stops = 100;
inline constexpr std::size_t max_map_levels = 4096;
inline constexpr int max_nesting = 64;

// A few bytes of text can take a hundred in memory, so the limit on a file's size is not enough.
inline constexpr int max_toml_parts = 16'000'000;  // Keys, values, lists and tables.
inline constexpr std::size_t max_tape_lines = 2'000'000;
// The hashes of any more would not fit in a file.
inline constexpr std::int64_t max_replay_ticks = 8'100'000;

inline constexpr Range coordinate_range{-10'000'000, 10'000'000};
inline constexpr Range extent_range{0.001, coordinate_range.max - coordinate_range.min};
inline constexpr Range velocity_range{-1'000'000, 1'000'000};

// The problem with whatever is over `max_nesting`.
inline std::string nested_too_deep() {
  return "is nested deeper than the limit of " + std::to_string(max_nesting);
}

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
