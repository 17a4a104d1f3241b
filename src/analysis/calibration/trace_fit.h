#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/trace/tape.h"
#include "physics/base/ticks.h"
#include "physics/geometry/geometry.h"

namespace jumplab {

// In pixels. An engine's margins and rounding stay under it, and a difference in feel does not.
inline constexpr double same_feel_tolerance = 0.25;

inline constexpr TickNumber max_game_trace_ticks = 100'000;

// Where the player was after each tick from the first, in the user's own game.
struct GameTrace {
  std::string name;  // For messages.
  std::vector<Vec2> positions;
  double rounding = 0;  // How far off a coordinate may be, for being printed in whole pixels.
};

// How two paths differ, over the ticks that both have.
struct PathGap {
  double largest = 0;
  std::optional<TickNumber> parting;  // The first tick that is off by more than the tolerance.
};

PathGap gap_between_paths(std::span<const Vec2> a, std::span<const Vec2> b, double rounding = 0);

// The part of an error that rounding does not explain.
Vec2 beyond_rounding(Vec2 error, double rounding);

inline constexpr TickNumber max_fitted_ticks = 10'000;

struct TraceFit {
  // A value that the trace does not pin down.
  struct Loose {
    const Parameter* parameter = nullptr;
    std::optional<Range> range;  // Of the values tried, those that fit as well. None if all do.
  };

  Tuning tuning;
  PathGap gap;  // What is left.
  bool is_rounded = false;
  TickNumber ticks = 0;
  std::vector<Loose> loose;
};

// The tuning that plays the tape most like the trace. It is that of `start`, with no more changed
// than the trace calls for. The work is bounded by a count of ticks, so the result is repeatable.
TraceFit fit_to_trace(const Start& start, const Tape& tape, const GameTrace& trace);

}  // namespace jumplab
