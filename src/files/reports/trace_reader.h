#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "files/text/input_error.h"

namespace jumplab {

// Reads a trace a row at a time, as this program, another engine or a spreadsheet wrote it: with
// commas, semicolons or tabs, and its columns in any order.
class TraceReader {
 public:
  // A number for a trace's own numeric columns, and words in order for `events`.
  using Cell = std::variant<double, std::string>;

  TraceReader(std::string text, std::string source);
  TraceReader(const TraceReader&) = delete;
  TraceReader& operator=(const TraceReader&) = delete;

  // Returns false at the end.
  bool next_row();

  const Place& place() const { return place_; }
  const std::string& source() const { return place_.source; }
  const std::vector<std::string>& columns() const { return columns_; }  // In lower case.
  std::optional<std::size_t> find_column(std::string_view name) const;
  Cell cell(std::size_t column) const;

 private:
  bool next_line();

  std::string text_;
  std::string_view rest_;
  Place place_;
  char separator_ = 0;
  bool starts_with_a_number_ = false;  // Each row does, so a line of text is no row.
  std::vector<std::string> columns_;
  std::vector<std::string_view> cells_;
};

}  // namespace jumplab
