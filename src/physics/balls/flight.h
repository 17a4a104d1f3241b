#pragma once

#include <vector>

#include "physics/balls/ball.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// Moves a ball through one tick under its gathered force, bouncing off what it meets. Each bounce
// is added to `impacts`; resting on something is not.
void fly(Ball& ball, const Stage& stage, const Surroundings& around, std::vector<Contact>& impacts);

// Sends a ball off a surface that it touches. Returns false if it only rests on it.
bool rebound(Ball& ball, const Contact& contact, const Stage& stage);

}  // namespace jumplab
