#pragma once

#include <string>

#include <string_view>
#include "analysis/reach/jump.h"

namespace jumplab {

// As a designer would say it: "7.5 tiles across, 2 up, with a dash". Across is the gap between two
// fixed platforms, and else from the take-off to the landing.
std::string jump_name(const Jump& jump, const Course& course, std::string_view goal = "the goal");

}  // namespace jumplab
