#pragma once

#include <cstddef>

#include "physics/balls/ball.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

// What pushes a ball, apart from what it touches.
namespace jumplab {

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
