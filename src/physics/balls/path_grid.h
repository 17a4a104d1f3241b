#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/geometry/uniform_grid.h"

namespace jumplab {

// Finds which of many small boxes meet, by sorting them into cells. Those that are too large for a
// cell, or in a crowded one, are left out.
class PathGrid {
 public:
  // There must be some, and they must outlive its use.
  void fill(std::span<const Box> paths);

  // In order.
  const std::vector<std::uint32_t>& left_out() const { return left_out_; }

  // Calls `visit(a, b)` once for each two that meet.
  template <typename Visit>
  void for_each_pair(Visit&& visit) {
    for (const Neighbours& beside : find_neighbours()) {
      const std::uint32_t path = sorted_[beside.of].path;
      std::uint32_t other = beside.first;
      do {
        if (paths_[path].meets(paths_[sorted_[other].path])) visit(path, sorted_[other].path);
      } while (++other < beside.end);
    }
  }

 private:
  struct Entry {
    std::uint32_t cell = 0;
    std::uint32_t path = 0;
  };

  // A stretch of the sorted entries, never empty, that lie in cells beside one.
  struct Neighbours {
    std::uint32_t of = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  std::span<const Neighbours> find_neighbours();

  std::span<const Box> paths_;
  std::size_t row_length_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> unsorted_;
  std::vector<Entry> sorted_;
  std::vector<Neighbours> neighbours_;
  std::vector<std::uint32_t> left_out_;
};

}  // namespace jumplab
