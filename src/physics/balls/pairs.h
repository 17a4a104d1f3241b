#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/level/stage.h"

namespace jumplab {

// Two balls that touch, or will during this tick.
struct BallPair {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  bool touching = false;
};

// In order of `first`, then `second`.
std::vector<BallPair> find_pairs(std::span<const Ball> balls, const Stage& stage);

// A gap this small counts as touching, and an overlap this small is left alone. Without that
// slack, the contacts in a pile would come and go on every tick.
constexpr double touch_slack(double radius) {
  return 0.02 * radius;
}

// What is nearer than this may be leaning on the ball by the end of the tick.
inline double touch_reach(const Ball& ball, double dt) {
  if (ball.force == Vec2{}) return touch_slack(ball.body.radius);
  return touch_slack(ball.body.radius) +
         std::min(2 * length(ball.acceleration()) * dt * dt, ball.body.radius / 2);
}

// When two circles `offset` apart and closing at `velocity` come within `reach`, if within `dt`.
std::optional<double> time_of_impact(Vec2 offset, Vec2 velocity, double reach, double dt);

}  // namespace jumplab
