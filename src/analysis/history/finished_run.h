#pragma once

#include <optional>
#include <vector>

#include "analysis/history/script.h"

namespace jumplab {

// A run from a level's start to its goal, to race against.
struct FinishedRun {
  // None if the script's inputs do not get to the goal.
  static std::optional<FinishedRun> of(const Script& script);

  double seconds = 0;
  std::vector<std::optional<Vec2>> places;  // From tick 0. None while the player is dead.

  // None after its end.
  std::optional<Vec2> place_at(double time) const;
};

}  // namespace jumplab
