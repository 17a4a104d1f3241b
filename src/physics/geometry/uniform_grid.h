#pragma once

#include <cstddef>
#include <cstdint>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Square cells over an area, numbered row by row. What lies outside counts to the nearest cell.
class UniformGrid {
 public:
  UniformGrid() = default;
  // Its cells grow as much as it takes to have no more than about `most_cells`.
  UniformGrid(const Box& area, double least_side, double most_cells)
      : corner_(area.top_left()),
        side_(std::max({least_side, std::sqrt(area.width() * area.height() / most_cells),
                        area.width() / most_cells, area.height() / most_cells})),
        cells_a_pixel_(1 / side_),
        last_column_(static_cast<std::int64_t>(area.width() / side_)),
        last_row_(static_cast<std::int64_t>(area.height() / side_)) {}

  double side() const { return side_; }
  std::size_t columns() const { return static_cast<std::size_t>(last_column_) + 1; }
  std::size_t rows() const { return static_cast<std::size_t>(last_row_) + 1; }
  std::size_t size() const { return columns() * rows(); }

  std::size_t place_of(Axis axis, double coordinate) const {
    const auto place = static_cast<std::int64_t>((coordinate - corner_[axis]) * cells_a_pixel_);
    return static_cast<std::size_t>(
        std::min(std::max(place, std::int64_t{0}), axis == Axis::x ? last_column_ : last_row_));
  }
  std::size_t cell_of(Vec2 point) const {
    return place_of(Axis::y, point.y) * columns() + place_of(Axis::x, point.x);
  }

  Box box_of(std::size_t column, std::size_t row) const {
    const Vec2 corner =
        corner_ + Vec2{static_cast<double>(column), static_cast<double>(row)} * side_;
    return Box::between(corner, corner + Vec2{side_, side_});
  }

  double count_meeting(const Box& box) const {
    const auto count = [&](Axis axis) {
      return static_cast<double>(place_of(axis, box.high(axis)) - place_of(axis, box.low(axis)) +
                                 1);
    };
    return count(Axis::x) * count(Axis::y);
  }

  // Calls `visit(column, row)`.
  template <typename Visit>
  void for_each_meeting(const Box& box, Visit&& visit) const {
    const std::size_t left = place_of(Axis::x, box.left);
    const std::size_t right = place_of(Axis::x, box.right);
    const std::size_t bottom = place_of(Axis::y, box.bottom);
    for (std::size_t row = place_of(Axis::y, box.top); row <= bottom; ++row) {
      for (std::size_t column = left; column <= right; ++column) visit(column, row);
    }
  }

 private:
  Vec2 corner_;
  double side_ = 1;
  double cells_a_pixel_ = 1;
  std::int64_t last_column_ = 0;
  std::int64_t last_row_ = 0;
};

}  // namespace jumplab
