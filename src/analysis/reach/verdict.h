#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "analysis/reach/reach.h"

namespace jumplab {

// What a search says of a level's goal.
struct GoalVerdict {
  enum class Kind { reached, not_found, none, unknown };
  static constexpr auto kind_names =
      std::to_array<std::string_view>({"reached", "not_found", "none", "unknown"});

  Kind kind{};
  std::vector<Doubt> doubts;  // Of the level's, those that bear on this search.

  bool start_is_a_guess() const;
};

// It is unknown if the start is a guess, or if the search stopped before it found the goal.
GoalVerdict verdict_of(const Reach& reach);

}  // namespace jumplab
