#pragma once

#include "sim/obstacle.h"
#include "sim/terrain.h"

namespace jumplab {

// The obstacles of a level, as a body meets them during one tick.
class Surroundings {
 public:
  explicit Surroundings(const Terrain& terrain) : terrain_(&terrain) {}

  const Level& level() const { return terrain_->level(); }

  // Calls `visit(obstacle)` for each one that overlaps or touches `area`, in no set order.
  template <typename Visit>
  void for_each_meeting(const Box& area, Visit&& visit) const {
    terrain_->solids().for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
      visit(Obstacle{{ObstacleId::Kind::solid, index}, box});
    });
    for (const Obstacle& edge : terrain_->edges()) {
      if (edge.box.meets(area)) visit(edge);
    }
  }

 private:
  const Terrain* terrain_;
};

}  // namespace jumplab
