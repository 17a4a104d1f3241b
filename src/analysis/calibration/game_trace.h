#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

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
};

// How two paths differ, over the ticks that both have.
struct PathGap {
  double largest = 0;
  std::optional<TickNumber> parting;  // The first tick that is off by more than the tolerance.
};

PathGap gap_between_paths(std::span<const Vec2> a, std::span<const Vec2> b);

}  // namespace jumplab
