#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "physics/geometry/box_index.h"
#include "physics/level/clearance_grid.h"
#include "physics/level/thing_table.h"

namespace jumplab {

// A level, indexed for questions about what is where. It never changes, so runs can share one.
class Terrain {
 public:
  explicit Terrain(Level level);

  const Level& level() const { return level_; }
  // Of all the room that each can take up. It is empty for a kind that nothing meets.
  const BoxIndex& index(ThingKind kind) const { return indexes_[static_cast<std::size_t>(kind)]; }
  // Calls `visit(kind, index, box)` for what any of those has in `area`, in one look.
  template <typename Visit>
  void for_each_thing_meeting(const Box& area, Visit&& visit) const {
    index_of_all_.for_each_meeting(
        area, [&](std::uint32_t at, const Box& box) { visit(all_[at].kind, all_[at].index, box); });
  }
  bool has_anything_in(const Box& area) const { return index_of_all_.any_meeting(area); }

  struct SlopeEdge {
    std::uint32_t slope = 0;
    std::uint16_t edge = 0;
  };
  // Calls `visit(edge)` for each edge of a slope whose bounds meet `area`.
  template <typename Visit>
  void for_each_slope_edge(const Box& area, Visit&& visit) const {
    slope_edge_index_.for_each_meeting(
        area, [&](std::uint32_t index, const Box&) { visit(slope_edges_[index]); });
  }
  bool has_slope_edge_in(const Box& area) const {
    return !slope_edges_.empty() && slope_edge_index_.any_meeting(area);
  }

  // Whether its top is a platform, since no other ladder goes on from there.
  bool is_top_ladder(std::uint32_t ladder) const;

  bool has_any_for_balls(const Box& area) const;
  // Made when it is first asked for, since only balls need it.
  const ClearanceGrid& clearance() const;

  // The level's edges that are walls, as boxes that reach outward without end.
  const std::vector<Box>& edges() const { return edges_; }
  // Or beyond one, whether it is a wall or not.
  bool is_at_an_edge(const Box& area) const {
    return std::min(std::min(area.left, area.top),
                    std::min(level_.size.x - area.right, level_.size.y - area.bottom)) <= 0;
  }

 private:
  struct Entry {
    ThingKind kind{};
    std::uint32_t index = 0;
  };

  Level level_;
  std::vector<Entry> all_;
  BoxIndex index_of_all_;
  std::array<BoxIndex, values_of<ThingKind>.size()> indexes_;
  std::vector<Box> edges_;
  std::vector<SlopeEdge> slope_edges_;
  BoxIndex slope_edge_index_;
  mutable std::once_flag clearance_made_;
  mutable std::optional<ClearanceGrid> clearance_;
};

// The stretches of the line along the top of `box` that a solid slope lies on.
std::vector<Range> spans_of_slopes_on(const Box& box, const Terrain& terrain);

}  // namespace jumplab
