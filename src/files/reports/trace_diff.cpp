#include "files/reports/trace_diff.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

struct SharedColumn {
  std::string name;
  std::size_t in_a = 0;
  std::size_t in_b = 0;

  bool names_the_row() const { return name == "tick" || name == "ball"; }
};

// Those that name the row come first.
std::vector<SharedColumn> shared_columns(const TraceReader& a, const TraceReader& b) {
  std::vector<SharedColumn> shared;
  for (std::size_t index = 0; index < a.columns().size(); ++index) {
    const std::string& name = a.columns()[index];
    const auto in_b = b.find_column(name);
    if (in_b && !name.empty()) shared.push_back({name, index, *in_b});
  }
  const auto values = std::stable_partition(shared.begin(), shared.end(),
                                            std::mem_fn(&SharedColumn::names_the_row));
  if (values == shared.end()) {
    throw InputError(
        {}, fmt::format("{} and {} have no column of values in common", a.source(), b.source()));
  }
  return shared;
}

// With no tick column, rows are the ticks from 1.
std::string row_name(const TraceReader& trace, std::int64_t row) {
  const auto number = [&](std::size_t column) {
    return exact_text(std::get<double>(trace.cell(column)));
  };
  const auto tick = trace.find_column("tick");
  const auto ball = trace.find_column("ball");
  return fmt::format("tick {}{}", tick ? number(*tick) : std::to_string(row),
                     ball ? ", ball " + number(*ball) : "");
}

std::string cell_text(const TraceReader::Cell& cell) {
  const double* const number = std::get_if<double>(&cell);
  return number != nullptr ? exact_text(*number) : in_quotes(std::get<std::string>(cell));
}

double gap_between(const TraceReader::Cell& a, const TraceReader::Cell& b) {
  const double* const first = std::get_if<double>(&a);
  const double* const second = std::get_if<double>(&b);
  if (first != nullptr && second != nullptr) return std::abs(*first - *second);
  return a == b ? 0 : HUGE_VAL;
}

RowPair row_pair(const TraceReader& a, const TraceReader& b,
                 const std::vector<SharedColumn>& shared) {
  RowPair pair;
  for (const SharedColumn& column : shared) {
    if (column.name != "x" && column.name != "y" && column.name != "tick") continue;
    const double first = std::get<double>(a.cell(column.in_a));
    const double second = std::get<double>(b.cell(column.in_b));
    if (column.name == "tick") {
      pair.ticks_apart = second - first;
    } else {
      const Axis axis = column.name == "x" ? Axis::x : Axis::y;
      pair.a[axis] = first;
      pair.b[axis] = second;
    }
  }
  return pair;
}

// Reads on from the row where they part, which is the last of `seen`.
std::string cause_line(TraceReader& a, TraceReader& b, const std::vector<SharedColumn>& shared,
                       std::vector<RowPair> seen, double tolerance) {
  constexpr std::size_t rows_ahead = 10'000;
  if (a.find_column("ball")) return "";
  const std::size_t parting = seen.size() - 1;
  while (seen.size() < parting + rows_ahead && a.next_row() && b.next_row()) {
    seen.push_back(row_pair(a, b, shared));
  }
  const std::optional<std::string> cause = likely_cause_of_parting(seen, parting, tolerance);
  return cause ? "\nlikely cause: " + *cause : "";
}

std::string listed_names(const std::vector<SharedColumn>& shared) {
  std::string names;
  for (const SharedColumn& column : shared) {
    names.append(names.empty() ? "" : ", ").append(column.name);
  }
  return names;
}

}  // namespace

TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance) {
  const std::vector<SharedColumn> shared = shared_columns(a, b);
  std::int64_t rows = 0;
  double largest_gap = 0;
  std::vector<RowPair> seen;
  for (;; ++rows) {
    const bool in_a = a.next_row();
    const bool in_b = b.next_row();
    if (!in_a && !in_b) break;
    if (in_a != in_b) {
      return {false, fmt::format("they part at {}: {} has ended, and was equal until then",
                                 row_name(in_a ? a : b, rows + 1), (in_a ? b : a).source())};
    }
    seen.push_back(row_pair(a, b, shared));
    std::string differences;
    for (const SharedColumn& column : shared) {
      const TraceReader::Cell first = a.cell(column.in_a);
      const TraceReader::Cell second = b.cell(column.in_b);
      const double gap = gap_between(first, second);
      largest_gap = std::max(largest_gap, gap);
      if (gap <= (column.names_the_row() || column.name == "grounded" ? 0 : tolerance)) continue;
      differences += fmt::format("\n  {}: {} in {}, {} in {}", column.name, cell_text(first),
                                 a.source(), cell_text(second), b.source());
    }
    if (!differences.empty()) {
      const std::string where =
          fmt::format("they part at {}:{}", row_name(a, rows + 1), differences);
      return {false, where + cause_line(a, b, shared, std::move(seen), tolerance)};
    }
  }
  return {true, fmt::format("equal for {} rows on {}; the largest difference is {:.3g}", rows,
                            listed_names(shared), largest_gap)};
}

}  // namespace jumplab
