#pragma once

#include <cstdint>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Where two obstacles are met at the same moment, the lower id counts. So a player who stands
// partly on firm ground is neither carried off nor able to drop through.
struct ObstacleId {
  enum class Kind : std::uint8_t {
    solid,
    edge,
    slope,
    mover,
    one_way,
    line,
    ladder,
    one_way_mover,
    player,
    ball
  };

  constexpr ObstacleId() = default;
  constexpr ObstacleId(Kind its_kind, std::uint32_t its_index = 0, std::uint16_t its_part = 0)
      : kind(its_kind), part(its_part), index(its_index) {}

  Kind kind = Kind::solid;
  std::uint16_t part = 0;   // Which edge of a slope.
  std::uint32_t index = 0;  // In the list of that kind.

  bool is_slope() const { return kind == Kind::slope || kind == Kind::line; }
  bool is_mover() const { return kind == Kind::mover || kind == Kind::one_way_mover; }
  // It stops only what comes down onto it.
  bool is_one_way() const { return kind >= Kind::one_way && kind <= Kind::one_way_mover; }

  bool operator==(const ObstacleId&) const = default;
  bool operator<(const ObstacleId& other) const {
    if (kind != other.kind) return kind < other.kind;
    return index != other.index ? index < other.index : part < other.part;
  }
};

struct Contact {
  ObstacleId id;
  Vec2 point;
  Vec2 normal;  // Out of the obstacle.
  Vec2 shift;   // How far the obstacle came during this tick.
};

struct Hit {
  Contact contact;
  double fraction = 0;  // How much of the motion comes before it.
  bool on_corner = false;
};

struct Penetration {
  Contact contact;
  double depth = 0;  // Along the normal. It is negative for a gap.
};

// A straight piece of the way that a box takes over a surface.
struct Leg {
  Vec2 normal;
  double run = 0;  // How far it goes sideways.

  // The move along it that goes `dx` sideways.
  Vec2 motion(double dx) const { return {dx, dx * normal.x / -normal.y}; }
};

}  // namespace jumplab
