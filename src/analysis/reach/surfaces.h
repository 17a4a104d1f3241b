#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "physics/collision/obstacle.h"
#include "physics/geometry/uniform_grid.h"
#include "physics/world/solo.h"

namespace jumplab {

using SurfaceId = std::size_t;

// Somewhere to stand. In side view it is a stretch of top that no wall, hazard or pit cuts, and in
// top view ground that can be walked without a hop.
struct Surface {
  enum class Kind { solid, one_way, mover, region, slope };
  static constexpr auto kind_names =
      std::to_array<std::string_view>({"solid", "one_way", "mover", "region", "slope"});

  Kind kind{};
  Box box;                   // A mover's is where it starts, and a region's is around all of it.
  std::uint32_t mover = 0;   // Its index in the level, if it is one.
  std::vector<Box> patches;  // What a region is made of.
  std::vector<Vec2> line;    // The corners of a slope's floor.
};

// For a side-view level: each with the range that the feet can be in, as a box of no height.
std::vector<std::pair<Surface, Box>> find_ledges(const Stage& stage);

// For a side-view level: each run of edges that can be walked along, with those edges.
std::vector<std::pair<Surface, std::vector<ObstacleId>>> find_slope_floors(const Stage& stage);

// The safe ground of a top-view level, sampled on a lattice.
class Regions {
 public:
  Regions() = default;
  // Adds them to `surfaces`, which must be empty, but for those with a point that is not `wanted`.
  Regions(const Stage& stage, const std::function<bool(const Box&)>& wanted,
          std::vector<Surface>& surfaces);

  static bool can_sample(const Stage& stage);
  std::optional<SurfaceId> at(Vec2 point) const;

 private:
  Vec2 place_of(std::size_t index) const;
  void flood(std::size_t first, std::uint32_t label);

  double step_ = 1;
  std::size_t columns_ = 0;
  std::vector<std::uint32_t> labels_;  // 0 where it is not safe, and else one more than the id.
};

// The level, and as far above it as anything reaches.
Box whole_area(const Stage& stage);

// The space that no wall parts from the starts, or all space if there are none. It errs on the side
// of open: a gap of half the player's size is a way through.
class Enclosure {
 public:
  Enclosure(const Stage& stage, std::span<const Vec2> starts, std::optional<Box> area = {});

  // Whether the player could be anywhere in `positions`, for all that walls say.
  bool meets(const Box& positions) const;
  bool can_touch(const Box& box) const { return meets(Obstacle({}, box).blocked_positions(body_)); }

 private:
  Box body_;
  UniformGrid cells_;
  std::vector<bool> inside_;  // Empty if the level is too large to tell.
};

class Surfaces {
 public:
  // It leaves out those that are walled off from `starts`.
  Surfaces(const Stage& stage, std::span<const Vec2> starts);

  const std::vector<Surface>& all() const { return all_; }
  // None in the air, or in a pit's grip.
  std::optional<SurfaceId> under(const Solo& solo) const {
    if (!solo.player.grounded) return std::nullopt;
    return under_grounded(solo);
  }
  // In side view: whether a fixed surface other than `except` is at most `depth` under the feet.
  bool any_below(Vec2 feet, double depth, SurfaceId except) const;

  bool goal_is_walled_off() const { return goal_is_walled_off_; }
  int walled_off() const { return walled_off_; }
  bool too_large() const { return too_large_; }

 private:
  std::optional<SurfaceId> under_grounded(const Solo& solo) const;

  Stage stage_;
  std::vector<Surface> all_;
  BoxIndex feet_;
  Regions regions_;
  std::vector<std::optional<SurfaceId>> of_mover_;
  std::map<ObstacleId, SurfaceId> of_slope_edge_;
  bool goal_is_walled_off_ = false;
  int walled_off_ = 0;
  bool too_large_ = false;
};

}  // namespace jumplab
