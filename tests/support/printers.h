#pragma once

#include <ostream>

#include "physics/geometry/geometry.h"

namespace jumplab {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return out << '(' << v.x << ", " << v.y << ')';
}

}  // namespace jumplab
