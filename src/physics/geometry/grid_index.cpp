#include "physics/geometry/grid_index.h"

#include <numeric>

namespace jumplab {

GridIndex::GridIndex(std::span<const Box> boxes, std::span<const std::uint32_t> names,
                     const Box& bounds, double small_side) {
  const double reach = 1.01 * small_side;  // The spare hundredth covers rounding.
  const auto corners_that_meet = [&](const Box& box) {
    return Box{box.left - reach, box.top - reach, box.right, box.bottom};
  };
  const auto count = static_cast<double>(boxes.size());
  grid_ =
      UniformGrid(corners_that_meet(bounds), small_side / 2, std::min(6 * count + 4096, 500'000.0));

  // Many large boxes on top of each other would take too much memory.
  double entries = 0;
  for (const Box& box : boxes) {
    entries += grid_.count_meeting(corners_that_meet(box));
  }
  if (entries > 12 * count + 4 * static_cast<double>(grid_.size())) return;

  const auto for_each_entry = [&](auto&& visit) {
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      grid_.for_each_meeting(corners_that_meet(boxes[box]),
                             [&](std::size_t column, std::size_t row) {
                               visit(row * grid_.columns() + column, names[box]);
                             });
    }
  };
  starts_.resize(grid_.size() + 1);
  for_each_entry([&](std::size_t cell, std::uint32_t) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  names_.resize(starts_.back());
  for_each_entry([&](std::size_t cell, std::uint32_t name) { names_[--starts_[cell]] = name; });
  small_side_ = small_side;
}

}  // namespace jumplab
