#include "physics/balls/path_grid.h"

#include <numeric>

namespace jumplab {
namespace {

constexpr std::uint32_t most_in_a_cell = 24;

double longer_side(const Box& box) {
  return std::max(box.width(), box.height());
}

UniformGrid cells_for(std::span<const Box> paths) {
  Box bounds = paths.front();
  double sides = 0;
  for (const Box& path : paths) {
    bounds = bounds.joined(path);
    sides += longer_side(path);
  }
  const auto count = static_cast<double>(paths.size());
  return {bounds, 1.5 * sides / count, 8 * count};
}

}  // namespace

void PathGrid::fill(std::span<const Box> paths) {
  paths_ = paths;
  left_out_.clear();
  unsorted_.resize(paths.size());
  std::size_t count = 0;
  const UniformGrid cells = cells_for(paths);
  // An empty cell after each row, and an empty row under the last, give every cell its neighbours.
  row_length_ = cells.columns() + 1;
  starts_.assign(row_length_ * (cells.rows() + 1) + 2, 0);

  for (std::uint32_t path = 0; path < paths.size(); ++path) {
    const Box& box = paths[path];
    const std::size_t cell =
        cells.place_of(Axis::y, box.top) * row_length_ + cells.place_of(Axis::x, box.left);
    if (longer_side(box) < 0.999 * cells.side() && starts_[cell] < most_in_a_cell) {
      ++starts_[cell];
      unsorted_[count++] = {static_cast<std::uint32_t>(cell), path};
    } else {
      left_out_.push_back(path);
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(count);
  for (const Entry entry : std::span(unsorted_).first(count)) {
    sorted_[--starts_[entry.cell]] = entry;
  }
}

// The cells before one, in reading order, have already looked at it. An empty stretch is written
// and then written over, which is quicker than a branch that cannot be predicted.
std::span<const PathGrid::Neighbours> PathGrid::find_neighbours() {
  neighbours_.resize(2 * sorted_.size() + 1);
  std::size_t count = 0;
  for (std::uint32_t at = 0; at < sorted_.size(); ++at) {
    const auto add = [&](std::uint32_t first, std::uint32_t end) {
      neighbours_[count] = {at, first, end};
      count += first < end ? 1 : 0;
    };
    const std::size_t cell = sorted_[at].cell;
    add(at + 1, starts_[cell + 2]);
    add(starts_[cell + row_length_ - 1], starts_[cell + row_length_ + 2]);
  }
  return std::span(neighbours_).first(count);
}

}  // namespace jumplab
