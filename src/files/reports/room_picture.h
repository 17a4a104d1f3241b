#pragma once

#include <span>
#include <string>

#include "analysis/rooms/room_verdict.h"

namespace jumplab {

// An SVG element, with a frame around each place that is not got to and an arc for each jump at
// fault. It has none of the user's text.
std::string room_picture(const Level& room, std::span<const Fault> faults);

}  // namespace jumplab
