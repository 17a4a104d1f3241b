#pragma once

#include <bitset>
#include <cstddef>

#include "physics/geometry/geometry.h"
#include "physics/tuning/tuning.h"

namespace jumplab {

struct Stage;
class Surroundings;

// The points with which the player feels for pits, row by row: a grid over the box in top view,
// one row under the feet in side view. Empty while the player is in the air.
class PitSamples {
 public:
  PitSamples() = default;
  PitSamples(const Box& player_box, const Stage& stage, const Surroundings& around);

  std::size_t count() const { return columns_ * rows_; }
  std::size_t columns() const { return columns_; }
  std::size_t count_inside() const { return inside_.count(); }
  bool any_inside() const { return inside_.any(); }
  bool all_inside() const { return any_inside() && count_inside() == count(); }
  bool inside(std::size_t index) const { return inside_[index]; }

  Vec2 point(std::size_t index) const;

  // A point's offset from the centre is `steps(index)` times `step()` on each axis. Steps are whole
  // numbers, so those of mirrored points cancel exactly.
  Vec2 steps(std::size_t index) const;
  Vec2 step() const { return step_; }

 private:
  Vec2 centre_;
  Vec2 step_;
  std::size_t columns_ = 0;
  std::size_t rows_ = 0;
  std::bitset<std::size_t{PitTuning::max_grid} * PitTuning::max_grid> inside_;
};

// What a pit does to the player on one tick.
struct PitEffect {
  double strength = 0;
  Vec2 pull;  // A velocity.
  bool teetering = false;
};

}  // namespace jumplab
