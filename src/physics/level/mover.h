#pragma once

#include "physics/geometry/geometry.h"

namespace jumplab {

// A box that swings from its place to `travel` away and back. Where it is depends on the level's
// time alone, so it has no state.
struct Mover {
  Rect rect;
  Vec2 travel;
  double period = 4;
  double phase = 0;  // A share of the period.
  bool one_way = false;

  Box box_at(double time) const {
    return rect.box().moved(travel * ((1 - cos_of_turns(time / period + phase)) / 2));
  }
  Box path_bounds() const { return rect.box().swept(travel); }

  bool operator==(const Mover&) const = default;
};

}  // namespace jumplab
