#pragma once

#include <string>

#include "sim/level.h"

namespace jumplab {

Level read_level(std::string text, const std::string& source);

// Tells a level file from a tuning file, which is TOML too.
bool looks_like_level(std::string text, const std::string& source);

}  // namespace jumplab
