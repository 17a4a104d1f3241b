#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/reports/trace_text.h"

namespace jumplab {

struct LikelyCause {
  std::string_view id;  // For programs.
  std::string text;
};

// Enough for another language's rounding, and far less than any difference in the rules.
inline constexpr double default_diff_tolerance = 1e-6;

struct TraceDiff {
  using Row = std::vector<TraceReader::Cell>;  // A cell for each of `columns`.

  struct SharedColumn {
    std::string name;
    double largest_gap = 0;     // Over all rows. For words it is 0.
    std::string largest_at;     // The row's name.
    std::int64_t rows_off = 0;  // Beyond the tolerance.
  };

  struct RowsOfBoth {
    Row a;
    Row b;
  };

  struct Parting {
    std::string at;  // As in "tick 12".
    double tick = 0;
    std::string ended;                 // The trace that has no such row, if one has not.
    std::vector<std::size_t> columns;  // Those that differ.
    std::optional<LikelyCause> cause;
  };

  std::array<std::string, 2> sources;
  std::vector<SharedColumn> columns;  // Those that name the row come first.
  std::int64_t rows = 0;              // That both have.
  std::optional<Parting> parting;
  std::deque<RowsOfBoth> last_rows;  // A few, up to and with the one where they part.
};

// Compares row by row, on the columns that both have. `tolerance` is for positions and velocities.
TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance);

std::string diff_text(const TraceDiff& diff);
std::string diff_json(const TraceDiff& diff);

}  // namespace jumplab
