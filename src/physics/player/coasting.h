#pragma once

#include <limits>

#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/outcome.h"
#include "physics/player/player.h"

namespace jumplab {

// The short way through the ticks of a side-view player who presses nothing, and is near nothing
// but the box that they may stand on. It gives the same bits as the long one.

bool can_coast(const Player& player, const Input& input, const Stage& stage);

// It also ends on the tick that comes near anything, at the top of a rise, and at rest.
struct CoastingLimits {
  static constexpr double far = std::numeric_limits<double>::infinity();

  Ticks most = 1;
  Box feet_within{-far, -far, far, far};  // It ends on the tick that leaves this.
};

// For one who can. It advances the level's `time`, adds to `outcome`, and returns how many ticks
// ran.
Ticks coast(Player& player, double& time, const Input& input, const Stage& stage,
            const CoastingLimits& limits, PlayerOutcome& outcome);

}  // namespace jumplab
