#pragma once

#include <functional>

#include "physics/player/input.h"
#include "physics/world/simulation.h"

// One scene, built in each engine.
namespace jumplab {

struct Contest {
  Start start;  // Its boxes, tuning and balls.
  bool with_player = false;
};

// Runs one tick of the contest, and returns how high its first body is.
using Stepper = std::function<double(const Input&)>;

// The peers have no kick for a tired ball, so they are given one after each step.
inline bool is_due_a_kick(double vy_before, double vy, const BallTuning& tuning) {
  return vy_before > 0 && vy <= 0 && -vy < tuning.kick_below;
}

Stepper in_jump_lab(const Contest& contest);
Stepper in_box2d(const Contest& contest);
// With a spatial hash of that cell size, or else with its tree.
Stepper in_chipmunk(const Contest& contest, std::optional<double> hash_cell);

}  // namespace jumplab
