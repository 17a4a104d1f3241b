#pragma once

#include <vector>

#include "analysis/feel/trial.h"

// Whole movements on level ground. Each takes a player who is ready for it, and gives none if it
// would never end.
namespace jumplab {

struct Apex {
  double height = 0;
  Ticks ticks = 0;
};

// Only the way up. It gives up after `patience` ticks.
std::optional<Apex> rise_of(Trial trial, const Input& takeoff, Ticks patience);

// From the starting point, a point for each tick; the first is the start itself.
using Flight = std::vector<Vec2>;
std::optional<Flight> flight_of(Trial trial, const Input& takeoff);

struct SpeedSample {
  double distance = 0;
  double speed = 0;
};

// A sample for each tick, after one for the start.
using SpeedChange = std::vector<SpeedSample>;
std::optional<SpeedChange> speeding_up(Trial trial, Ticks patience);
std::optional<SpeedChange> stopping(Trial trial);

Trial at_top_speed(Trial trial);

}  // namespace jumplab
