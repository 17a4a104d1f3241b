#include "files/reports/trace_causes.h"
#include "physics/level/stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace jumplab {
namespace {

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
                                           "is the middle of the feet, or in top "
                                           "view the centre",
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
  constexpr double noise =
      2e-4;  // Of a position that was a float, or was printed with four decimals.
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
                  "velocity. The {} is "
                  "\"exact\", which moves by the mean of the old and the new",
                  first_is_euler ? "first" : "second", first_is_euler ? "second" : "first")};
}

}  // namespace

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

}  // namespace jumplab
