#pragma once

#include <utility>

#include "physics/level/pit_shape.h"

namespace jumplab {

// A solid polygon in either winding, or a line that stops only what comes from above.
struct Slope {
  Polygon outline;
  bool one_way = false;  // Its last corner is then not joined to its first.

  std::size_t edge_count() const { return outline.corners.size() - (one_way ? 1 : 0); }
  std::pair<Vec2, Vec2> edge(std::size_t index) const {
    const std::vector<Vec2>& corners = outline.corners;
    return {corners[index], corners[index + 1 < corners.size() ? index + 1 : 0]};
  }

  bool operator==(const Slope&) const = default;
};

}  // namespace jumplab
