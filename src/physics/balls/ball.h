#pragma once

#include <cstddef>
#include <vector>

#include "physics/base/random.h"
#include "physics/base/ticks.h"
#include "physics/collision/surroundings.h"
#include "physics/geometry/geometry.h"
#include "physics/level/level.h"
#include "physics/level/stage.h"

namespace jumplab {

struct Ball {
  Ball(const BallBody& of_body, Vec2 at, Vec2 moving)
      : position(at),
        velocity(moving),
        previous_position(at),
        start_position(at),
        start_velocity(moving),
        body(of_body) {}

  Vec2 position;
  Vec2 velocity;
  Vec2 force;              // Gathered during a tick, and cleared by it.
  Vec2 drift;              // Likewise: a velocity that moves the ball, but that it does not keep.
  Vec2 previous_position;  // Where drawing blends from.
  Vec2 start_position;
  Vec2 start_velocity;
  BallBody body;
  Stopwatch sinking;
  bool coasted = false;  // Through the last tick, so it is known to touch nothing of the level.

  Circle circle() const { return {position, body.radius}; }
  Vec2 acceleration() const { return force / body.mass; }
  void teleport(Vec2 to) { position = previous_position = to; }

  bool operator==(const Ball&) const = default;
};

void add_balls(std::vector<Ball>& balls, const BallGroup& group, View view, Random& random);

// The mouse, holding a ball.
struct MouseJoint {
  std::size_t ball = 0;
  Vec2 target;

  bool operator==(const MouseJoint&) const = default;
};

// Weight and wind.
class SteadyForces {
 public:
  explicit SteadyForces(const Stage& stage)
      : wind_(stage.tuning.ball.wind),
        gravity_(stage.view() == View::side ? stage.tuning.jump.gravity : 0),
        scale_(stage.tuning.ball.gravity_scale) {}

  Vec2 on(const Ball& ball) const {
    return {wind_, ball.body.gravity ? ball.body.mass * gravity_ * scale_ : 0};
  }

 private:
  double wind_;
  double gravity_;
  double scale_;
};

void add_pit_pull(Ball& ball, const Stage& stage, const Surroundings& around);

// Takes the place of all other forces. A ball that is let go keeps the speed the hand gave it.
void pull_by_mouse(Ball& ball, Vec2 target, const Stage& stage);

}  // namespace jumplab
