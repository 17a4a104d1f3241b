#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/geometry/uniform_grid.h"

namespace jumplab {

// For each cell of a grid, the boxes that a small area could meet if its corner is in that cell.
class GridIndex {
 public:
  GridIndex() = default;
  // Each box is listed by its name. `bounds` is around them all.
  GridIndex(std::span<const Box> boxes, std::span<const std::uint32_t> names, const Box& bounds,
            double small_side);

  // None if the area is not small, or the list not short.
  [[gnu::always_inline]] std::optional<std::span<const std::uint32_t>> list_for(
      const Box& area) const {
    constexpr std::uint32_t longest = 16;
    if (!(std::max(area.width(), area.height()) <= small_side_)) return std::nullopt;
    const std::size_t cell = grid_.cell_of(area.top_left());
    const std::uint32_t length = starts_[cell + 1] - starts_[cell];
    return length <= longest ? std::optional(std::span(names_.data() + starts_[cell], length))
                             : std::nullopt;
  }

 private:
  UniformGrid grid_;
  double small_side_ = -1;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> names_;
};

}  // namespace jumplab
