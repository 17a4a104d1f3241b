#pragma once

#include <cstdint>
#include <vector>

#include "sim/cells.h"
#include "sim/level.h"

namespace jumplab {

// Tells with one look how far a point is from all that a ball could meet: solids, one-ways, the
// paths of movers, pits and the level's edges. It is coarse, so that it stays in the cache.
class OpenAir {
 public:
  explicit OpenAir(const Level& level);

  const Cells& cells() const { return cells_; }
  // Nothing is this near to any point of the cell, along either axis.
  double room_in(std::size_t cell) const { return steps_of_room_[cell] * step_; }

 private:
  static constexpr std::uint8_t most_steps = 64;

  void keep_clear_of(const Box& box);

  Cells cells_;
  double step_;
  std::vector<std::uint8_t> steps_of_room_;
};

}  // namespace jumplab
