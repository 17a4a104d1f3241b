#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "files/toml/reader.h"

namespace jumplab {

// Changes values in TOML text, and leaves every other character where it is.
class TomlTextEditor {
 public:
  // All values given to it must have been parsed from this text, which must outlive it.
  explicit TomlTextEditor(std::string_view text);

  // Comments inside a list that is replaced move to the start of the new one.
  void replace(const TomlValue& value, std::string replacement);
  // Adds "key = value" pairs to the end of a table, in whichever style it is written.
  void add_to(const TomlValue& table, const std::vector<std::string>& pairs);
  // Under the comments that the text starts with.
  void add_first_line(const std::string& line);
  void append(const std::string& lines);

  std::string result() const;

 private:
  struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
  };

  std::size_t offset_of(toml::source_position position) const;
  std::size_t end_of(const TomlValue& value) const;
  void insert(std::size_t at, std::string text) { splices_.push_back({at, at, std::move(text)}); }

  std::string_view text_;
  std::vector<std::size_t> line_starts_;
  std::vector<Splice> splices_;
};

}  // namespace jumplab
