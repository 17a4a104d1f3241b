#pragma once

#include <limits>

#include "analysis/reach/strategy.h"

namespace jumplab {

// Where a jump starts or ends, if that is not on a surface.
inline constexpr SurfaceId the_start = std::numeric_limits<SurfaceId>::max();
inline constexpr SurfaceId the_goal = the_start - 1;

// A level under a tuning, with all that a search needs to know of the two. It never changes, so
// threads can share one.
struct Course {
  Course(std::shared_ptr<const Terrain> terrain, const Tuning& tuning,
         std::optional<Vec2> from = {});

  Stage stage;
  Surfaces surfaces;
  std::unique_ptr<const Strategy> strategy;
  double tile;
  double top_speed;
  Ticks second;
  Ticks beat;  // Between two choices in the air.
  Ticks to_top_speed;
  Ticks run_up;        // Enough to get to top speed, and two tiles on.
  double jump_range;   // Of a plain jump or hop at top speed.
  double ceiling = 0;  // No wall is climbed above it, since the level's edges go up without end.
  bool is_narrow(Ticks window) const { return window < second / 4; }
  bool is_small() const { return surfaces.all().size() <= 100; }
  const SearchSettings& settings() const { return strategy->settings; }
  // Where a sprint is faster, the search always sprints.
  Input at_full_speed(Input input) const {
    input.sprint.held = stage.view() == View::side && top_speed > stage.tuning.run.speed;
    return input;
  }

  // As a share of top speed.
  Vec2 relative_velocity(const Player& player) const {
    return player.velocity / std::max(top_speed, 1.0);
  }

  // Where the feet can be on a surface, wherever it goes.
  Box feet_on(SurfaceId surface) const;
  // For a player at rest: as they would have stood so many ticks before.
  Solo earlier(Solo resting, Ticks ticks) const;
  // From the mover that they stand on, or else from the level's origin.
  Vec2 place_on(SurfaceId surface, const Solo& solo) const;
};

}  // namespace jumplab
