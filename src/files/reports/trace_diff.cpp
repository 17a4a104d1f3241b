#include "files/reports/trace_diff.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "files/text/json.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/plural.h"
#include "physics/geometry/geometry.h"
#include "physics/level/stage.h"

namespace jumplab {
namespace {

// One row of two player traces. A number that a trace lacks is 0 throughout.
struct RowPair {
  Vec2 a;
  Vec2 b;
  Vec2 a_velocity;
  Vec2 b_velocity;
  double ticks_apart = 0;
};

using Rows = std::span<const RowPair>;
using Cause = std::optional<LikelyCause>;

template <typename Value>
bool is_constant(Rows rows, double tolerance, Value value) {
  return std::ranges::all_of(rows, [&](const RowPair& row) {
    return std::abs(value(row) - value(rows.front())) <= tolerance;
  });
}

bool keeps_its_offset(Rows rows, Axis axis, double tolerance) {
  return is_constant(rows, tolerance,
                     [=](const RowPair& row) { return row.b[axis] - row.a[axis]; });
}

bool moves(Rows rows, Axis axis, double tolerance) {
  return !is_constant(rows, 10 * tolerance, [=](const RowPair& row) { return row.a[axis]; });
}

Cause flipped_y(Rows rows, double tolerance) {
  const auto sum = [](const RowPair& row) { return row.a.y + row.b.y; };
  const bool mirrors_about_zero =
      std::abs(sum(rows.front())) <= tolerance && std::abs(rows.front().a.y) > tolerance;
  if (!is_constant(rows, tolerance, sum) ||
      !(mirrors_about_zero || moves(rows, Axis::y, tolerance))) {
    return std::nullopt;
  }
  return LikelyCause{"flipped_y", "y is flipped. In Jump Lab it grows downward"};
}

Cause constant_offset(Rows rows, double tolerance) {
  const Vec2 offset = rows.front().b - rows.front().a;
  if (length(offset) <= tolerance || !keeps_its_offset(rows, Axis::x, tolerance) ||
      !keeps_its_offset(rows, Axis::y, tolerance)) {
    return std::nullopt;
  }
  return LikelyCause{"offset", fmt::format("a constant offset of {:.6g}, {:.6g}. In Jump Lab x,y "
                                           "is the middle of the feet, or in top view the centre",
                                           offset.x + 0.0, offset.y + 0.0)};
}

Cause other_numbering(Rows rows, double tolerance) {
  const bool is_same_but_for_it = std::ranges::all_of(rows, [&](const RowPair& row) {
    return std::abs(row.ticks_apart) == 1 && length(row.a - row.b) <= tolerance;
  });
  if (!is_same_but_for_it) return std::nullopt;
  return LikelyCause{
      "numbering",
      "the ticks are numbered one apart. In Jump Lab the first row is tick 1, after it has run"};
}

Cause one_tick_of_lag(Rows rows, double tolerance) {
  if (!moves(rows, Axis::x, tolerance) && !moves(rows, Axis::y, tolerance)) return std::nullopt;
  for (const bool second_is_late : {true, false}) {
    const auto differs = [&](const RowPair& earlier, const RowPair& later) {
      return length(second_is_late ? later.b - earlier.a : later.a - earlier.b) > tolerance;
    };
    if (std::adjacent_find(rows.begin(), rows.end(), differs) != rows.end()) continue;
    return LikelyCause{
        "lag",
        fmt::format(
            "one tick of lag in the {} trace. Input must act on its own tick, and a row is printed "
            "after the tick",
            second_is_late ? "second" : "first")};
  }
  return std::nullopt;
}

Cause other_units(Rows rows, double tolerance) {
  const RowPair& first = rows.front();
  const RowPair& far = *std::ranges::max_element(
      rows, {}, [&](const RowPair& row) { return length(row.a - first.a); });
  if (length(far.a - first.a) <= 10 * tolerance || far.b == first.b) return std::nullopt;
  const double ratio = length(far.a - first.a) / length(far.b - first.b);
  const bool in_proportion = std::ranges::all_of(rows, [&](const RowPair& row) {
    return std::abs(length(row.a - first.a) - ratio * length(row.b - first.b)) <=
           1e-3 * length(far.a - first.a);
  });
  const bool starts_apart = length(first.a - first.b) > tolerance;
  if (!in_proportion || !starts_apart || std::abs(ratio - 1) < 0.01) return std::nullopt;
  return LikelyCause{
      "units",
      fmt::format(
          "other units. Lengths in the first trace are {:.4g} times those in the second; check the "
          "pixels per unit",
          ratio)};
}

// A trace's positions and velocities on one axis.
struct Track {
  Rows rows;
  Vec2 RowPair::*position;
  Vec2 RowPair::*velocity;
  Axis axis;

  double step(std::size_t row) const {
    return (rows[row].*position)[axis] - (rows[row - 1].*position)[axis];
  }
  double speed(std::size_t row) const { return (rows[row].*velocity)[axis]; }
};

// The integrator that gives the three steps from `row` on, if they speed up evenly and it is clear
// from what speed. A lone jump tells nothing: the other integrator with another take-off speed
// gives the very same path. Nor does a fall, whose first tick may have another gravity.
std::optional<Integrator> integrator_at(const Track& track, std::size_t row, double noise) {
  constexpr double slack = 0.02;
  const double gain = track.step(row + 1) - track.step(row);
  const auto is_close = [&](double a, double b) {
    return std::abs(a - b) <= slack * std::abs(gain);
  };
  if (slack * std::abs(gain) < noise ||
      !is_close(track.step(row + 2) - track.step(row + 1), gain)) {
    return std::nullopt;
  }

  // Speeds are in pixels a tick here.
  double speed_before = 0;
  const double speed_gain = track.speed(row + 1) - track.speed(row);
  if (speed_gain * gain > 0) {
    speed_before = track.speed(row) * gain / speed_gain - gain;
    if (!is_close((track.speed(row + 2) - track.speed(row + 1)) * gain / speed_gain, gain)) {
      return std::nullopt;
    }
  } else if (track.axis == Axis::y || std::abs(track.step(row - 1)) > noise ||
             std::abs(track.step(row - 2)) > noise) {
    return std::nullopt;
  }
  for (const Integrator integrator : {Integrator::exact, Integrator::euler}) {
    if (is_close(travel(integrator, {speed_before, 0}, {speed_before + gain, 0}, 1).x,
                 track.step(row))) {
      return integrator;
    }
  }
  return std::nullopt;
}

// None unless all stretches that tell agree.
std::optional<Integrator> integrator_of(Rows rows, Vec2 RowPair::*position,
                                        Vec2 RowPair::*velocity) {
  // Of a position that was a float, or was printed with four decimals.
  constexpr double noise = 2e-4;
  std::optional<Integrator> found;
  for (const Axis axis : {Axis::x, Axis::y}) {
    for (std::size_t row = 3; row + 2 < rows.size(); ++row) {
      const std::optional<Integrator> here =
          integrator_at({rows, position, velocity, axis}, row, noise);
      if (found && here && found != here) return std::nullopt;
      if (here) found = here;
    }
  }
  return found;
}

Cause other_integrator(Rows rows) {
  const std::optional<Integrator> first = integrator_of(rows, &RowPair::a, &RowPair::a_velocity);
  const std::optional<Integrator> second = integrator_of(rows, &RowPair::b, &RowPair::b_velocity);
  if (!first || !second || first == second) return std::nullopt;
  const bool first_is_euler = first == Integrator::euler;
  return LikelyCause{
      "integrator",
      fmt::format("the other integrator. The {} trace is \"euler\", which moves by the new "
                  "velocity. The {} is \"exact\", which moves by the mean of the old and the new",
                  first_is_euler ? "first" : "second", first_is_euler ? "second" : "first")};
}

// The usual slip in a port that explains why the traces part at row `parting`. Each is tested by
// making the slip, and none is named unless that gives what the trace has.
std::optional<LikelyCause> likely_cause_of_parting(Rows rows, std::size_t parting,
                                                   double tolerance) {
  if (parting >= rows.size()) return std::nullopt;
  tolerance = 2 * std::max(tolerance, 0.006);  // A trace may have only two decimals.
  if (rows.front().ticks_apart != 0) {
    return other_numbering(rows.first(std::min(parting + 240, rows.size())), tolerance);
  }
  // A port may have a second slip further on, so a shorter stretch is tried too.
  for (const std::size_t horizon : {rows.size(), parting + 240}) {
    const Rows stretch = rows.first(std::min(horizon, rows.size()));
    for (const auto pattern : {flipped_y, constant_offset, one_tick_of_lag, other_units}) {
      if (Cause cause = pattern(stretch, tolerance)) return cause;
    }
  }
  return other_integrator(rows);
}

constexpr std::size_t rows_shown = 4;
constexpr std::size_t rows_searched_after_parting = 10'000;

bool names_the_row(const std::string& column) {
  return column == "tick" || column == "ball";
}

std::vector<std::string> shared_columns(const TraceReader& a, const TraceReader& b) {
  std::vector<std::string> shared = a.columns();
  std::erase_if(shared,
                [&](const std::string& name) { return name.empty() || !b.find_column(name); });
  if (std::stable_partition(shared.begin(), shared.end(), names_the_row) == shared.end()) {
    throw InputError(
        {}, fmt::format("{} and {} have no column of values in common", a.source(), b.source()));
  }
  return shared;
}

double number_under(std::string_view column, const TraceReader& trace, double if_missing = 0) {
  const std::optional<std::size_t> index = trace.find_column(column);
  return index ? std::get<double>(trace.cell(*index)) : if_missing;
}

class Comparer {
 public:
  Comparer(TraceReader& a, TraceReader& b, double tolerance)
      : a_(&a), b_(&b), tolerance_(tolerance), diff_{{a.source(), b.source()}} {
    for (const std::string& name : shared_columns(a, b)) diff_.columns.push_back({name});
  }

  TraceDiff compare() && {
    bool in_a = a_->next_row();
    bool in_b = b_->next_row();
    for (; in_a && in_b; in_a = a_->next_row(), in_b = b_->next_row()) compare_rows();
    if (diff_.parting && !a_->find_column("ball")) {
      diff_.parting->cause = likely_cause_of_parting(pairs_, parting_row_, tolerance_);
    }
    if (!diff_.parting && in_a != in_b) {
      diff_.parting = parting_in(in_a ? *a_ : *b_);
      diff_.parting->ended = (in_a ? b_ : a_)->source();
    }
    return std::move(diff_);
  }

 private:
  // With no tick column, rows are the ticks from 1.
  TraceDiff::Parting parting_in(const TraceReader& trace) const {
    const double tick = number_under("tick", trace, static_cast<double>(diff_.rows + 1));
    const std::string ball =
        trace.find_column("ball") ? ", ball " + exact_text(number_under("ball", trace)) : "";
    return {"tick " + exact_text(tick) + ball, tick};
  }

  void compare_rows() {
    TraceDiff::RowsOfBoth rows;
    std::vector<std::size_t> differing;
    for (TraceDiff::SharedColumn& column : diff_.columns) {
      rows.a.push_back(a_->cell(a_->find_column(column.name).value()));
      rows.b.push_back(b_->cell(b_->find_column(column.name).value()));
      if (tally(column, rows.a.back(), rows.b.back())) differing.push_back(rows.a.size() - 1);
    }
    if (!diff_.parting) {
      if (diff_.last_rows.size() == rows_shown) diff_.last_rows.pop_front();
      diff_.last_rows.push_back(std::move(rows));
      parting_row_ = pairs_.size();
      if (!differing.empty()) (diff_.parting = parting_in(*a_))->columns = std::move(differing);
    }
    if (pairs_.size() < parting_row_ + rows_searched_after_parting) pairs_.push_back(row_pair());
    ++diff_.rows;
  }

  // Returns whether the cells differ beyond the tolerance.
  bool tally(TraceDiff::SharedColumn& column, const TraceReader::Cell& a,
             const TraceReader::Cell& b) const {
    const bool are_numbers = std::holds_alternative<double>(a) && std::holds_alternative<double>(b);
    const double gap = are_numbers ? std::abs(std::get<double>(a) - std::get<double>(b)) : 0;
    if (gap > column.largest_gap) {
      column.largest_gap = gap;
      column.largest_at = parting_in(*a_).at;
    }
    const bool must_be_equal =
        !are_numbers || names_the_row(column.name) || column.name == "grounded";
    const bool differs = must_be_equal ? a != b : gap > tolerance_;
    column.rows_off += differs ? 1 : 0;
    return differs;
  }

  RowPair row_pair() const {
    const auto shared = [&](std::string_view column, const TraceReader* trace) {
      return a_->find_column(column) && b_->find_column(column) ? number_under(column, *trace) : 0;
    };
    return {{shared("x", a_), shared("y", a_)},
            {shared("x", b_), shared("y", b_)},
            {number_under("vx", *a_), number_under("vy", *a_)},
            {number_under("vx", *b_), number_under("vy", *b_)},
            shared("tick", b_) - shared("tick", a_)};
  }

  TraceReader* a_;
  TraceReader* b_;
  double tolerance_;
  TraceDiff diff_;
  std::vector<RowPair> pairs_;
  std::size_t parting_row_ = 0;
};

std::string cell_text(const TraceReader::Cell& cell) {
  const double* const number = std::get_if<double>(&cell);
  return number != nullptr ? exact_text(*number) : in_quotes(std::get<std::string>(cell));
}

std::vector<std::string> column_names_of(const TraceDiff& diff) {
  return texts_of(diff.columns, &TraceDiff::SharedColumn::name);
}

std::vector<std::string> short_cells(const TraceDiff::Row& row) {
  return texts_of(row, [](const TraceReader::Cell& cell) {
    const double* const number = std::get_if<double>(&cell);
    return number != nullptr ? fmt::format("{:.10g}", *number)
                             : escaped_line(std::get<std::string>(cell));
  });
}

// Up to the parting the traces are equal, so one row stands for both.
std::string last_rows_table(const TraceDiff& diff) {
  std::vector<std::vector<std::string>> table{column_names_of(diff)};
  for (const TraceDiff::RowsOfBoth& rows : diff.last_rows) table.push_back(short_cells(rows.a));
  table.push_back(short_cells(diff.last_rows.back().b));

  std::vector<std::string> lines(table.size(), "  both  ");
  lines.front() = "        ";
  lines[lines.size() - 2] = "  first ";
  lines.back() = "  second";
  for (std::size_t column = 0; column < diff.columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& row : table) width = std::max(width, row[column].size());
    for (std::size_t row = 0; row < table.size(); ++row) {
      lines[row] += fmt::format("  {:>{}}", table[row][column], width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return fmt::format("\nthe rows up to there:\n{}\n", fmt::join(lines, "\n"));
}

std::string largest_errors(const TraceDiff& diff) {
  std::string text =
      fmt::format("\nthe largest error by column, in {}:\n", counted(diff.rows, "row"));
  for (const TraceDiff::SharedColumn& column : diff.columns) {
    if (column.rows_off == 0) continue;
    const std::string largest =
        column.largest_gap > 0
            ? fmt::format("{:.6g} at {}; ", column.largest_gap, column.largest_at)
            : "";
    text += fmt::format("  {}: {}differs in {}\n", column.name, largest,
                        counted(column.rows_off, "row"));
  }
  return text;
}

std::string rounding_advice(const TraceDiff& diff) {
  constexpr double rounding = 0.01;
  const bool all_are_small =
      std::ranges::all_of(diff.columns, [&](const TraceDiff::SharedColumn& column) {
        return column.rows_off == 0 || (column.largest_gap > 0 && column.largest_gap <= rounding);
      });
  return all_are_small
             ? fmt::format("\nno error is over {0}; to allow for rounding, add --tolerance {0}\n",
                           rounding)
             : "";
}

JsonOutput row_json(const TraceDiff::Row& row, const TraceDiff& diff) {
  JsonOutput json;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const double* const number = std::get_if<double>(&row[index]);
    json[diff.columns[index].name] =
        number != nullptr ? json_number(*number) : JsonOutput(std::get<std::string>(row[index]));
  }
  return json;
}

JsonOutput parting_json(const TraceDiff& diff, const TraceDiff::Parting& parting) {
  JsonOutput json{{"tick", json_number(parting.tick)},
                  {"columns", JsonOutput::array()},
                  {"ended", nullptr},
                  {"cause", nullptr},
                  {"rows", JsonOutput::array()}};
  for (const std::size_t column : parting.columns) {
    json["columns"].push_back(diff.columns[column].name);
  }
  if (!parting.ended.empty()) json["ended"] = parting.ended;
  if (parting.cause) json["cause"] = {{"id", parting.cause->id}, {"text", parting.cause->text}};
  for (const TraceDiff::RowsOfBoth& rows : diff.last_rows) {
    json["rows"].push_back({{"first", row_json(rows.a, diff)}, {"second", row_json(rows.b, diff)}});
  }
  return json;
}

}  // namespace

TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance) {
  return Comparer(a, b, tolerance).compare();
}

std::string diff_text(const TraceDiff& diff) {
  if (!diff.parting) {
    return fmt::format(
        "equal for {} rows on {}; the largest difference is {:.3g}\n", diff.rows,
        fmt::join(column_names_of(diff), ", "),
        std::ranges::max(diff.columns, {}, &TraceDiff::SharedColumn::largest_gap).largest_gap);
  }
  const TraceDiff::Parting& parting = *diff.parting;
  if (!parting.ended.empty()) {
    return fmt::format("they part at {}: {} has ended, and was equal until then\n", parting.at,
                       parting.ended);
  }
  std::string text = fmt::format("they part at {}:\n", parting.at);
  for (const std::size_t column : parting.columns) {
    text += fmt::format("  {}: {} in {}, {} in {}\n", diff.columns[column].name,
                        cell_text(diff.last_rows.back().a[column]), diff.sources[0],
                        cell_text(diff.last_rows.back().b[column]), diff.sources[1]);
  }
  if (parting.cause) text += fmt::format("likely cause: {}\n", parting.cause->text);
  return text + last_rows_table(diff) + largest_errors(diff) + rounding_advice(diff);
}

std::string diff_json(const TraceDiff& diff) {
  JsonOutput json{{"same", !diff.parting},
                  {"rows", diff.rows},
                  {"parting", diff.parting ? parting_json(diff, *diff.parting) : JsonOutput()}};
  for (const TraceDiff::SharedColumn& column : diff.columns) {
    json["columns"][column.name] = {{"largest_error", json_number(column.largest_gap)},
                                    {"rows_differing", column.rows_off}};
  }
  return json_text(json);
}

}  // namespace jumplab
