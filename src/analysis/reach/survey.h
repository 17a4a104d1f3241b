#pragma once

#include <map>
#include <optional>
#include <vector>

#include "analysis/reach/best_approach.h"
#include "analysis/reach/best_first.h"

// Tries every plain way of leaving a surface. That gives the simple plans whose windows are
// measured, and most of what can be reached.

namespace jumplab {

inline constexpr std::int64_t most_ticks_a_survey = 10'000'000;  // This bounds its memory.

struct Arrival {
  SurfaceId surface = the_start;
  Solo solo;
  bool at_rest = false;
  std::vector<Stretch> way;  // From where they were before.

  // They brake, if that keeps them on the surface.
  static Arrival of(const Solo& solo, const SearchSpace& space);
};

// All that can be got to directly from one arrival.
struct Survey {
  std::vector<Arrival> arrivals;
  std::map<SurfaceId, std::vector<Plan>> seeds;  // Plans that land there, the simplest first.
  std::map<std::uint32_t, std::vector<Stretch>> coins;
  std::optional<std::vector<Stretch>> goal;
  bool can_die = false;
  bool cut_short = false;
  std::int64_t ticks_run = 0;
};

// `space` must outlive the task.
Task<Survey> survey(const SearchSpace& space, Arrival arrival, SearchLimits limits);

}  // namespace jumplab
