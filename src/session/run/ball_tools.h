#pragma once

#include <cstddef>
#include <optional>

#include "physics/world/simulation.h"

// What the mouse and the ball buttons add and pick.
namespace jumplab {

BallGroup one_ball_at(Vec2 point, const Level& level);

// Spread out over the player's head, or around them in top view. More of them are smaller.
BallGroup balls_near_player(int count, const Simulation& simulation);

// The ball whose edge is nearest to `point`, if that is within `reach`.
std::optional<std::size_t> ball_at(Vec2 point, double reach, const Simulation& simulation);

}  // namespace jumplab
