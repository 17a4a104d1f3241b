#pragma once

#include <vector>

#include "physics/geometry/uniform_grid.h"
#include "physics/level/stage.h"

namespace jumplab {

// The space that no wall parts from a start. It errs on the side of open: a gap of half the
// player's size is a way through.
class Enclosure {
 public:
  Enclosure(const Stage& stage, Vec2 start);

  // Whether the player could be anywhere in `positions`, for all that walls say.
  bool meets(const Box& positions) const;

 private:
  UniformGrid cells_;
  std::vector<bool> inside_;  // Empty if the level is too large to tell.
};

}  // namespace jumplab
