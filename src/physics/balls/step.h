#pragma once

#include <optional>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/balls/pile.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// Moves a ball through one tick under its gathered force, bouncing off what it meets. Each bounce
// is added to `impacts`; resting on something is not.
void fly(Ball& ball, const Stage& stage, const Surroundings& around, std::vector<Contact>& impacts);

// Sends a ball off a surface that it touches. Returns false if it only rests on it.
bool rebound(Ball& ball, const Contact& contact, const Stage& stage);

inline constexpr double ball_sinking_time = 0.3;  // Seconds.

struct Balls {
  std::vector<Ball> all;
  std::vector<CachedContact> contacts;
  std::optional<MouseJoint> mouse_joint;
  Random random;

  // Later balls move up one place.
  void remove(std::size_t index);
  void clear() { *this = {.random = random}; }

  bool operator==(const Balls&) const = default;
};

// One tick of the balls. `around` has the player in it if balls bounce off them. `impacts` is
// refilled with the bounces off obstacles.
void step_balls(Balls& balls, const Stage& stage, const Surroundings& around,
                std::vector<Contact>& impacts);

}  // namespace jumplab
