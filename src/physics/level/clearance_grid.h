#pragma once

#include <cstdint>
#include <vector>

#include "physics/geometry/uniform_grid.h"
#include "physics/level/level.h"

namespace jumplab {

// Tells with one look how far a point is from all that a ball could meet: solids, one-ways, the
// paths of movers, pits and the level's edges. It is coarse, so that it stays in the cache.
class ClearanceGrid {
 public:
  explicit ClearanceGrid(const Level& level);

  // Quicker than `UniformGrid::cell_of`. A point outside the level may count to any outermost cell,
  // since none of those has room.
  struct Finder {
    double cells_a_pixel = 1;
    std::size_t columns = 1;
    std::size_t rows = 1;

    std::size_t cell_of(Vec2 point) const {
      const auto place = [&](double coordinate, std::size_t count) {
        const auto signed_place = static_cast<std::int64_t>(coordinate * cells_a_pixel);
        return std::min(static_cast<std::size_t>(signed_place), count - 1);
      };
      return place(point.y, rows) * columns + place(point.x, columns);
    }
  };
  static constexpr std::size_t no_room = 0;  // A cell.

  Finder finder() const { return {1 / cells_.side(), cells_.columns(), cells_.rows()}; }
  // Nothing is this near to any point of the cell, along either axis.
  double room_in(std::size_t cell) const { return steps_of_room_[cell] * step_; }

 private:
  static constexpr std::uint8_t most_steps = 64;

  void keep_clear_of(const Box& box);

  UniformGrid cells_;
  double step_;
  std::vector<std::uint8_t> steps_of_room_;
};

}  // namespace jumplab
