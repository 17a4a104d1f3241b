#pragma once

#include <span>
#include <vector>

#include "physics/balls/ball.h"
#include "physics/balls/pile.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// The phases of the balls' tick.

// Movers, and the player if `around` has them, have taken their place for this tick. They bat the
// ball out of their way, though never through a solid.
void take_pushes(Ball& ball, const Stage& stage, const Surroundings& around,
                 std::vector<Contact>& impacts);

// Lets balls bounce off and rest on each other. It changes only their velocity, force and drift;
// they move in `fly`, so no crowd can press one through a solid.
void collide_balls(std::span<Ball> balls, std::vector<CachedContact>& contacts, const Stage& stage,
                   const Surroundings& around);

// Moves a ball through one tick under its gathered force, bouncing off what it meets. Each bounce
// is added to `impacts`; resting on something is not.
void fly(Ball& ball, const Stage& stage, const Surroundings& around, std::vector<Contact>& impacts);

// Sends a ball off a surface that it touches. Returns false if it only rests on it.
bool rebound(Ball& ball, const Contact& contact, const Stage& stage);

}  // namespace jumplab
