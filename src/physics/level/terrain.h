#pragma once

#include <mutex>
#include <vector>

#include "physics/geometry/box_index.h"
#include "physics/level/clearance_grid.h"
#include "physics/level/level.h"

namespace jumplab {

// A level, indexed for questions about what is where. It never changes, so runs can share one.
class Terrain {
 public:
  explicit Terrain(Level level);

  const Level& level() const { return level_; }
  const BoxIndex& solids() const { return solids_; }
  const BoxIndex& one_ways() const { return one_ways_; }
  const BoxIndex& mover_paths() const { return mover_paths_; }
  const BoxIndex& pits() const { return pits_; }
  const BoxIndex& hazards() const { return hazards_; }
  const BoxIndex& coins() const { return coins_; }
  const BoxIndex& checkpoints() const { return checkpoints_; }

  // Made when it is first asked for, since only balls need it.
  const ClearanceGrid& clearance() const;

  // The level's edges that are walls, as boxes that reach outward without end.
  const std::vector<Box>& edges() const { return edges_; }

 private:
  Level level_;
  BoxIndex solids_;
  BoxIndex one_ways_;
  BoxIndex mover_paths_;
  BoxIndex pits_;
  BoxIndex hazards_;
  BoxIndex coins_;
  BoxIndex checkpoints_;
  std::vector<Box> edges_;
  mutable std::once_flag clearance_made_;
  mutable std::optional<ClearanceGrid> clearance_;
};

}  // namespace jumplab
