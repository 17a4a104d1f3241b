#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/geometry/geometry.h"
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

// Finds the boxes near an area. It is a tree of bounding boxes, so its cost follows the number of
// boxes and not the space between them or their size.
class BoxIndex {
 public:
  BoxIndex() = default;
  // Areas of up to `small_side` a side are looked up in a grid instead, wherever few boxes are
  // near.
  explicit BoxIndex(std::span<const Box> boxes, double small_side = 0);

  // Calls `visit(index, box)` for each box that overlaps or touches `area`. The order is not
  // specified, so callers must break ties by index.
  template <typename Visit>
  void for_each_meeting(const Box& area, Visit&& visit) const {
    if (nodes_.empty()) return;
    if (const auto leaves = grid_.list_for(area)) {
      for (const std::uint32_t leaf : *leaves) {
        if (nodes_[leaf].bounds.meets(area)) visit(nodes_[leaf].box_index, nodes_[leaf].bounds);
      }
      return;
    }
    std::uint32_t at = 0;
    while (at < nodes_.size()) {
      const Node& node = nodes_[at];
      if (!node.bounds.meets(area)) {
        at = node.after_subtree;
        continue;
      }
      if (node.after_subtree == at + 1) visit(node.box_index, node.bounds);
      ++at;
    }
  }

  bool empty() const { return nodes_.empty(); }

  bool any_meeting(const Box& area) const {
    bool found = false;
    if (const auto leaves = grid_.list_for(area)) {
      for (const std::uint32_t leaf : *leaves) found |= nodes_[leaf].bounds.meets(area);
      return found;
    }
    for_each_meeting(area, [&](std::uint32_t, const Box&) { found = true; });
    return found;
  }

 private:
  // Stored in depth-first order, so a query needs no stack.
  struct Node {
    Box bounds;
    std::uint32_t after_subtree = 0;
    std::uint32_t box_index = 0;  // Only in a leaf.
  };

  std::vector<Node> nodes_;
  GridIndex grid_;
};

}  // namespace jumplab
