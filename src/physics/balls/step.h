#pragma once

#include <optional>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/balls/forces.h"
#include "physics/balls/pile.h"

namespace jumplab {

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
