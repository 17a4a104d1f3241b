#pragma once

#include <cstdint>

#include "sim/geometry.h"

namespace jumplab {

// Where two obstacles are met at the same moment, the lower id counts.
struct ObstacleId {
  enum class Kind : std::uint8_t { solid, edge };

  Kind kind = Kind::solid;
  std::uint32_t index = 0;  // In the level's list of that kind.

  bool operator==(const ObstacleId&) const = default;
  bool operator<(const ObstacleId& other) const {
    return kind != other.kind ? kind < other.kind : index < other.index;
  }
};

// Anything that can stop a body.
struct Obstacle {
  ObstacleId id;
  Box box;
};

struct Contact {
  Obstacle obstacle;
  Vec2 point;
  Vec2 normal;  // Out of the obstacle.
};

}  // namespace jumplab
