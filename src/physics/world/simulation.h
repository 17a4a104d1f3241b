#pragma once

#include "physics/world/change.h"
#include "physics/world/world.h"

namespace jumplab {

// A world with the stage it runs on. A copy goes on independently, and gives the same bits.
class Simulation {
 public:
  explicit Simulation(const Start& start);

  void step(const Input& input) { jumplab::step(world_, input, stage_, report_); }

  // Takes effect from the next tick.
  void retune(const Tuning& tuning);

  void apply(const Change& change);

  const World& world() const { return world_; }
  const Player& player() const { return world_.player; }
  const std::vector<Ball>& balls() const { return world_.balls.all; }
  const Stage& stage() const { return stage_; }
  const Level& level() const { return stage_.level(); }
  const Report& report() const { return report_; }  // Of the last tick.
  const Tuning& tuning() const { return tuning_; }  // As written, in its own pixels.
  // Where a restart would put it.
  Start fresh_start() const { return {stage_.terrain, tuning_, seed_, stage_.rules.revision}; }

 private:
  void start_over(const Start& start);
  void put_player(const PlacePlayer& place);

  Tuning tuning_;
  Seed seed_;
  Stage stage_;
  World world_;
  Report report_;
};

}  // namespace jumplab
