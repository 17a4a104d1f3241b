#pragma once

#include <functional>
#include <map>

#include "analysis/reach/course.h"
#include "analysis/trace/tape.h"

// One step of the search: all that can be got to directly from one arrival on a surface.
namespace jumplab {

struct Arrival {
  enum class Kind { at_rest, unable_to_stop, at_speed, second_look };

  Kind kind{};
  SurfaceId surface = the_start;
  Solo solo;
  std::vector<Stretch> way;  // From the arrival before.
  std::vector<SurfaceId>
      known;  // For a second look, in order: where a jump from here is known to lead.
  std::int64_t ticks_to_look = 0;
};

struct Jump {
  SurfaceId from = the_start;
  SurfaceId to = the_goal;
  Ticks window = 0;
  int presses = 0;
  Plan plan;
  std::vector<Vec2> path;
  bool is_walk = false;  // It never leaves the ground.
};

struct Survey {
  std::vector<Arrival> arrivals;
  std::vector<Jump> jumps;
  std::map<std::uint32_t, std::vector<Stretch>> coins;
  std::optional<std::vector<Stretch>> goal;
  std::array<double, 2> exit_speeds{};
  Box seen;
  bool can_die = false;
  bool wait_cut_short = false;  // A mover took the player off it, so another time may do better.
  bool cut_short = false;
  std::int64_t ticks_run = 0;
};

Survey survey(const Course& course, const Arrival& arrival, std::int64_t tick_budget,
              const std::function<bool()>& cancelled);

}  // namespace jumplab
