#pragma once

#include <cstdint>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Where two obstacles are met at the same moment, the lower id counts. So a player who stands
// partly on firm ground is neither carried off nor able to drop through.
struct ObstacleId {
  enum class Kind : std::uint8_t { solid, edge, mover, one_way, one_way_mover, player, ball };

  Kind kind = Kind::solid;
  std::uint32_t index = 0;  // In the list of that kind.

  bool is_mover() const { return kind == Kind::mover || kind == Kind::one_way_mover; }
  // It stops only what comes down onto it.
  bool is_one_way() const { return kind == Kind::one_way || kind == Kind::one_way_mover; }

  bool operator==(const ObstacleId&) const = default;
  bool operator<(const ObstacleId& other) const {
    return kind != other.kind ? kind < other.kind : index < other.index;
  }
};

struct Contact {
  ObstacleId id;
  Vec2 point;
  Vec2 normal;  // Out of the obstacle.
  Vec2 shift;   // How far the obstacle came during this tick.
};

struct CircleHit {
  Contact contact;
  double fraction = 0;  // How much of the motion comes before it.
  bool on_corner = false;
};

struct Penetration {
  Contact contact;
  double depth = 0;  // Along the normal. It is negative for a gap.
};

}  // namespace jumplab
