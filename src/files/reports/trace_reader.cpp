#include "files/reports/trace_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "analysis/trace/trace.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr Range trace_numbers{-1e15, 1e15};
constexpr std::size_t most_trace_columns = 1000;

char separator_in(std::string_view header) {
  for (const char separator : {'\t', ';'}) {
    if (header.find(separator) != std::string_view::npos) return separator;
  }
  return ',';
}

std::string sorted_words(std::string_view text) {
  std::vector<std::string> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(lowered(text.substr(0, text.find(' '))));
  }
  std::ranges::sort(words);
  return fmt::to_string(fmt::join(words, " "));
}

// What an engine prints among the rows, or when it quits.
bool is_a_message(std::span<const std::string_view> cells, std::size_t columns) {
  const std::string_view start = cells.front();
  const bool is_text = !start.empty() && start.find_first_of("0123456789+-.") != 0;
  return is_text && columns > 1 &&
         (cells.size() == 1 || start.find_first_of(" :(") != std::string_view::npos);
}

}  // namespace

TraceReader::TraceReader(std::string text, std::string source)
    : text_(std::move(text)), rest_(text_), place_{std::move(source)} {
  // An engine may print lines of its own first.
  constexpr int most_lines_skipped = 100;
  const auto names_a_column = [](std::string_view cell) {
    return find_word(cell, column_names).has_value();
  };
  while (std::ranges::none_of(cells_, names_a_column)) {
    separator_ = 0;
    if (place_.line <= most_lines_skipped && next_line()) continue;
    throw InputError({place_.source},
                     fmt::format("a line at the top must name the columns, from: {}",
                                 fmt::join(column_names, ", ")));
  }
  for (const std::string_view name : cells_) {
    if (!name.empty() && find_column(lowered(name))) {
      throw InputError(place_.with_key(name), "this column is there twice");
    }
    columns_.push_back(lowered(name));
  }
  starts_with_a_number_ = find_word(columns_.front(), Names(column_names).first(5)).has_value();
}

bool TraceReader::next_row() {
  if (!next_line()) return false;
  while (starts_with_a_number_ && is_a_message(cells_, columns_.size())) {
    if (!next_line()) return false;
  }
  // Some writers leave out the separator before an empty last cell.
  if (cells_.size() + 1 == columns_.size() && columns_.back() == "events") cells_.emplace_back();
  while (cells_.size() > columns_.size() && cells_.back().empty()) cells_.pop_back();
  if (cells_.size() == columns_.size()) return true;
  const bool commas_may_be_decimal = separator_ == ',' && cells_.size() > columns_.size();
  throw InputError(
      place_,
      fmt::format(
          "has {} values for {} columns{}", cells_.size(), columns_.size(),
          commas_may_be_decimal ? "; with decimal commas, part the columns by semicolons" : ""));
}

std::optional<std::size_t> TraceReader::find_column(std::string_view name) const {
  const auto found = std::ranges::find(columns_, name);
  if (found == columns_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - columns_.begin());
}

TraceReader::Cell TraceReader::cell(std::size_t column) const {
  const std::string& name = columns_.at(column);
  std::string text(cells_.at(column));
  if (name == "events") return sorted_words(text);
  if (name == "pit") return lowered(text);
  if (name == "grounded" && (same_word(text, "true") || same_word(text, "false"))) {
    return same_word(text, "true") ? 1.0 : 0.0;
  }
  std::ranges::replace(text, ',', '.');  // No trace groups its thousands.
  try {
    return parse_number(text, trace_numbers, place_.with_key(name));
  } catch (const InputError&) {
    if (name == "ball" || find_word(name, column_names)) throw;
    return std::string(cells_.at(column));
  }
}

bool TraceReader::next_line() {
  std::string_view line;
  while (line.find_first_not_of(" \t,;") == std::string_view::npos) {
    if (rest_.empty()) return false;
    line = take_line(rest_);
    ++place_.line;
  }
  if (separator_ == 0) separator_ = separator_in(trimmed(line));

  cells_.clear();
  bool in_quotes = false;
  for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') in_quotes = !in_quotes;
    if (at < line.size() && (in_quotes || line[at] != separator_)) continue;
    if (cells_.size() == most_trace_columns) {
      throw InputError(place_, fmt::format("is over the limit of {} columns", most_trace_columns));
    }
    cells_.push_back(unquoted(line.substr(start, at - start)));
    start = at + 1;
  }
  return true;
}

}  // namespace jumplab
