#pragma once

#include <cstddef>

#include "sim/balls/ball.h"
#include "sim/stage.h"
#include "sim/surroundings.h"

// Each adds to a ball's force.
namespace jumplab {

// The mouse, holding a ball.
struct Hand {
  std::size_t ball = 0;
  Vec2 target;

  bool operator==(const Hand&) const = default;
};

void add_weight(Ball& ball, const Stage& stage);
void add_wind(Ball& ball, const Stage& stage);
void add_pit_pull(Ball& ball, const Stage& stage, const Surroundings& around);

// Takes the place of all other forces. A ball that is let go keeps the speed the hand gave it.
void pull_by_hand(Ball& ball, Vec2 target, const Stage& stage);

}  // namespace jumplab
