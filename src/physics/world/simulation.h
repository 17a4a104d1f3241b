#pragma once

#include <cstddef>
#include <memory>
#include <variant>

#include "physics/balls/ball.h"
#include "physics/level/level.h"
#include "physics/level/rules.h"
#include "physics/level/terrain.h"
#include "physics/tuning/parameter.h"
#include "physics/world/world.h"

namespace jumplab {

// All that a run starts from.
struct Start {
  std::shared_ptr<const Terrain> terrain;
  Tuning tuning;
  Seed seed = default_seed;
  Revision revision = Revision::current;
};

// Goes on from another start. The tick count and the revision go on too.
struct OpenLevel {
  std::shared_ptr<const Start> start;

  bool operator==(const OpenLevel&) const = default;
};

// Back to the level's start. The tick count goes on.
struct Restart {
  bool operator==(const Restart&) const = default;
};

struct PlacePlayer {
  Vec2 at;
  bool respawn_there = false;

  bool operator==(const PlacePlayer&) const = default;
};

struct RemoveBall {
  std::size_t ball = 0;

  bool operator==(const RemoveBall&) const = default;
};

struct ClearBalls {
  bool operator==(const ClearBalls&) const = default;
};

struct ReleaseBall {
  bool operator==(const ReleaseBall&) const = default;
};

// All that can be done to a run between two ticks. A BallGroup adds balls, and a MouseJoint takes
// hold of one or moves it. One that names a ball that is not there does nothing.
using Change = std::variant<Setting, Restart, OpenLevel, PlacePlayer, BallGroup, RemoveBall,
                            ClearBalls, MouseJoint, ReleaseBall, Revision>;

inline bool starts_afresh(const Change& change) {
  return std::holds_alternative<Restart>(change) || std::holds_alternative<OpenLevel>(change);
}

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
  // As they are between two ticks.
  Surroundings around() const {
    return Surroundings(stage_, world_.time, world_.time, world_.player.level);
  }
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
