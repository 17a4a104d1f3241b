#pragma once

#include <optional>

#include "physics/collision/surroundings.h"

namespace jumplab {

struct CircleHit {
  double fraction = 0;  // How much of the motion comes before it.
  Vec2 point;
  Vec2 normal;
  bool on_corner = false;
};

// Where a moving circle first touches an obstacle. Skimming along it is not a hit, and neither is
// starting inside it.
std::optional<CircleHit> sweep_circle(const Circle& circle, Vec2 motion, const Obstacle& obstacle);

struct ObstacleHit {
  CircleHit hit;
  Obstacle obstacle;
};

std::optional<ObstacleHit> first_in_the_way(const Circle& circle, Vec2 motion,
                                            const Surroundings& around);

}  // namespace jumplab
