#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "files/reports/trace_diff.h"

namespace jumplab {
namespace {

using Rows = std::span<const RowPair>;
using Cause = std::optional<std::string>;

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
  return "y is flipped. In Jump Lab it grows downward";
}

Cause constant_offset(Rows rows, double tolerance) {
  const Vec2 offset = rows.front().b - rows.front().a;
  if (length(offset) <= tolerance || !keeps_its_offset(rows, Axis::x, tolerance) ||
      !keeps_its_offset(rows, Axis::y, tolerance)) {
    return std::nullopt;
  }
  return fmt::format(
      "a constant offset of {:.6g}, {:.6g}. In Jump Lab x,y is the middle of the feet, or in top "
      "view the centre",
      offset.x + 0.0, offset.y + 0.0);
}

Cause one_tick_of_lag(Rows rows, double tolerance) {
  if (!moves(rows, Axis::x, tolerance) && !moves(rows, Axis::y, tolerance)) return std::nullopt;
  for (const bool second_is_late : {true, false}) {
    const auto differs = [&](const RowPair& earlier, const RowPair& later) {
      return length(second_is_late ? later.b - earlier.a : later.a - earlier.b) > tolerance;
    };
    if (std::adjacent_find(rows.begin(), rows.end(), differs) != rows.end()) continue;
    return fmt::format(
        "one tick of lag in the {} trace. Input must act on its own tick, and a row is printed "
        "after the tick",
        second_is_late ? "second" : "first");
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
  return fmt::format(
      "other units. Lengths in the first trace are {:.4g} times those in the second; check the "
      "pixels per unit",
      ratio);
}

// Under the same acceleration, the steps of two integrators differ by half or all of its share.
Cause other_integrator(Rows rows, std::size_t parting) {
  if (parting == 0 || parting + 1 >= rows.size()) return std::nullopt;
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto step = [&](Vec2 RowPair::*trace, std::size_t row) {
      return (rows[row].*trace)[axis] - (rows[row - 1].*trace)[axis];
    };
    const double gain = step(&RowPair::a, parting + 1) - step(&RowPair::a, parting);
    const auto apart_by = [&](double share, std::size_t row) {
      return std::abs(std::abs(step(&RowPair::a, row) - step(&RowPair::b, row)) -
                      share * std::abs(gain)) < 0.02 * std::abs(gain);
    };
    for (const double share : {0.5, 1.0}) {
      if (!apart_by(share, parting) || !apart_by(share, parting + 1)) continue;
      return "the other integrator. \"euler\" moves by the new velocity, and \"exact\" by the mean "
             "of the old and the new";
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> likely_cause_of_parting(const std::vector<RowPair>& rows,
                                                   std::size_t parting, double tolerance) {
  if (parting >= rows.size()) return std::nullopt;
  if (std::abs(rows.front().ticks_apart) == 1) {
    return "the ticks are numbered one apart. In Jump Lab the first row is tick 1, after it has "
           "run";
  }
  // A port may have a second slip further on, so shorter stretches are tried too.
  tolerance = 2 * std::max(tolerance, 1e-3);
  for (const std::size_t horizon : {rows.size(), parting + 240, parting + 20}) {
    const Rows stretch = Rows(rows).first(std::min(horizon, rows.size()));
    for (const auto pattern : {flipped_y, constant_offset, one_tick_of_lag, other_units}) {
      if (Cause cause = pattern(stretch, tolerance)) return cause;
    }
  }
  return other_integrator(rows, parting);
}

}  // namespace jumplab
