#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <vector>

#include "physics/geometry/box_index.h"
#include "physics/geometry/uniform_grid.h"
#include "physics/level/flags.h"
#include "physics/level/level.h"
#include "physics/level/thing_table.h"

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

// A level, indexed for questions about what is where. It never changes, so runs can share one.
class Terrain {
 public:
  explicit Terrain(Level level);

  const Level& level() const { return level_; }
  const FlagTable& flags() const { return flags_; }
  // So that a level with none of these pays nothing for them.
  bool has_state() const { return has_state_; }
  bool has_enemies() const { return has_enemies_; }  // Movers that hurt or bounce.
  bool has_water() const { return has_water_; }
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
  FlagTable flags_{level_};
  bool has_state_ = !level_.blocks.empty() || !level_.pickups.empty() || flags_.is_in_use();
  bool has_enemies_ = std::ranges::any_of(
      level_.movers, [](const Mover& mover) { return mover.hurts || mover.bounce > 0; });
  bool has_water_ = std::ranges::any_of(level_.zones, &Zone::water);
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
