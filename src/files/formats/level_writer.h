#pragma once

#include <string>

#include "physics/level/level.h"

namespace jumplab {

// Reads back as exactly this level.
std::string write_level(const Level& level);

// On one line, as in "{at = [300, 80], radius = 4}".
std::string write_ball_group(const BallGroup& group);

}  // namespace jumplab
