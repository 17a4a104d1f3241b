#pragma once

#include <cstdint>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Raise the current one with any change that makes the same inputs give another trace.
enum class Revision : std::uint8_t { first = 1, second = 2, current = second };

// All that differs between revisions of the physics. A replay plays by those that recorded it.
struct Rules {
  constexpr explicit Rules(Revision its_revision) : revision(its_revision) {}

  Revision revision;
  // Positions and speeds this close are equal, and a move that ends this close to an obstacle
  // meets it. At 0, rounding decides.
  double tie = revision > Revision::first ? skin : 0;
  bool tilt_limits_speed = revision > Revision::first;  // In the smooth walk model.
  bool slides_on_receding_walls = revision > Revision::first;
  bool thins_heaps = revision > Revision::first;  // Of balls that are in much the same place.

  constexpr bool less(double a, double b) const { return a < b - tie; }
};

}  // namespace jumplab
