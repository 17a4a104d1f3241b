#pragma once

#include <ostream>

#include "sim/geometry.h"

namespace jumplab {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return out << '(' << v.x << ", " << v.y << ')';
}

}  // namespace jumplab
