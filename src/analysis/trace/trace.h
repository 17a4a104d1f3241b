#pragma once

#include <array>
#include <string_view>

#include "physics/world/simulation.h"

namespace jumplab {

// The player after one tick, as traces and `expect` lines see them.
struct TraceRow {
  TickNumber tick = 0;
  Vec2 position;
  Vec2 velocity;
  bool grounded = false;
  PitStage pit = PitStage::none;
  Events events;

  bool operator==(const TraceRow&) const = default;
};

enum class Column { tick, x, y, vx, vy, grounded, pit, events };
inline constexpr std::array<std::string_view, 8> column_names{"tick", "x",        "y",   "vx",
                                                              "vy",   "grounded", "pit", "events"};

TraceRow trace_row(const Simulation& simulation);

// For the columns up to `grounded`.
double number_in(const TraceRow& row, Column column);

}  // namespace jumplab
