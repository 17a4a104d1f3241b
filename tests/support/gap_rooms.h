#pragma once

#include <fmt/format.h>

#include <string>

namespace jumplab {

// A room of 640 by 320 with spikes of that width in its floor. The default tuning clears 64 px
// with a far lower jump, 128 px only as it is, and 400 px never.
inline std::string room_with_gap(int width, const std::string& more = "goal = [600, 256, 32, 32]") {
  return fmt::format(
      "size = [640, 320]\nspawn = [40, 288]\nsolids = [[0, 288, 100, 32], [{0}, 288, {1}, 32]]\n"
      "hazards = [[100, 304, {2}, 16]]\n{3}\n",
      100 + width, 540 - width, width, more);
}

inline constexpr const char* lower_jump = "jump.speed=250";

// Two such rooms, "West" with the narrow gap and "East" with the wider one.
inline constexpr const char* two_rooms = R"(size = [1280, 320]
spawn = [40, 288]
solids = [[0, 288, 100, 32], [164, 288, 576, 32], [868, 288, 412, 32]]
hazards = [[100, 304, 64, 16], [740, 304, 128, 16]]
goal = [1240, 256, 32, 32]
rooms = [{name = "West", box = [0, 0, 640, 320]}, {name = "East", box = [640, 0, 640, 320]}]
)";

}  // namespace jumplab
