#pragma once

#include <cstdint>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Raise the current one with any change that makes the same inputs give another trace.
enum class Revision : std::uint8_t { first = 1, second = 2, third = 3, current = third };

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

  bool pushes_round_obstacles = revision > Revision::second;
  bool rides_only_on_top = revision > Revision::second;
  bool jumps_off_ramps = revision > Revision::second;
  bool drops_through_joined = revision > Revision::second;
  bool keeps_throws = revision > Revision::second;  // Through a jump, and up to a ledge.
  bool pits_hold_all_motion = revision > Revision::second;
  bool slides_round_all_corners = revision > Revision::second;

  constexpr bool less(double a, double b) const { return a < b - tie; }
};

}  // namespace jumplab
