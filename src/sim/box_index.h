#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/geometry.h"

namespace jumplab {

// Finds the boxes near an area. It is a tree of bounding boxes, so its cost follows the number of
// boxes and not the space between them or their size.
class BoxIndex {
 public:
  BoxIndex() = default;
  explicit BoxIndex(std::span<const Box> boxes);

  // Calls `visit(index, box)` for each box that overlaps or touches `area`. The order is not
  // specified, so callers must break ties by index.
  template <typename Visit>
  void for_each_meeting(const Box& area, Visit&& visit) const {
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
};

}  // namespace jumplab
