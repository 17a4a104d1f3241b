#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/balls/pairs.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// How hard a ball pressed on something during the last tick. Starting from this, a pile's forces
// settle over a few ticks; from nothing they would need hundreds of passes in each.
struct CachedContact {
  std::uint32_t ball = 0;
  ObstacleId on;
  double force = 0;
  double age = 0;  // Seconds for which the two have touched.

  bool operator==(const CachedContact&) const = default;
};

// A ball that meets something slower than this rests on it.
inline double settling_speed(const Ball& ball, const Stage& stage) {
  return 3 * length(ball.acceleration()) * stage.dt;
}

// Adds the forces that keep touching balls from sinking into each other and into what is under
// them, and a drift that undoes any overlap. `contacts` is replaced.
void support_piles(std::span<Ball> balls, std::span<const BallPair> pairs,
                   std::vector<CachedContact>& contacts, const Stage& stage,
                   const Surroundings& around);

}  // namespace jumplab
