#pragma once

#include <cstddef>
#include <memory>
#include <variant>

#include "physics/balls/forces.h"
#include "physics/level/level.h"
#include "physics/level/rules.h"
#include "physics/level/terrain.h"
#include "physics/tuning/parameter.h"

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

}  // namespace jumplab
