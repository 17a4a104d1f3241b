#pragma once

#include "analysis/reach/best_first.h"

// What it takes to have got the things that a level's state depends on. Each `stage` must outlive
// the target.

namespace jumplab {

// Whether they keep their foothold if they let go of everything.
bool is_safe(Solo solo, const Stage& stage);

// It counts once they have the flag and are safe, wherever that is.
Target pickup_target(const Box& box, FlagId flag, const Stage& stage);
// For each pickup and each coin that would set a flag which `state` lacks.
std::vector<Target> pickup_targets(const LevelState& state, const Stage& stage);
// The level's own goal, with the flags that it needs.
Target goal_target(const Stage& stage);

}  // namespace jumplab
