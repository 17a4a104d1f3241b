#pragma once

#include <array>
#include <string_view>

#include "physics/level/things.h"

namespace jumplab {

enum class Tool {
  select,
  solid,
  one_way,
  mover,
  hazard,
  pit,
  round_pit,
  polygon_pit,
  coin,
  checkpoint,
  sign,
  balls,
  station,
  spawn,
  goal,
};

struct ToolInfo {
  std::string_view label;
  std::string_view help;
};

// In the order of Tool.
inline constexpr auto tools = std::to_array<ToolInfo>({
    {"Select", "Click or drag a box to select; Shift adds. Drag to move, or a grip to resize."},
    {"Solid", "Drag a box, or click for one tile."},
    {"One-way", "Drag a platform that is jumped through from below. In top view it is a bridge."},
    {"Mover", "Drag a platform, then its round grip to where it travels."},
    {"Hazard", "Drag a box, or click for one tile."},
    {"Pit", "Drag a box. In side view, lay it in the top of a floor."},
    {"Round pit", "Drag the box around it."},
    {"Polygon pit",
     "Drag a box, then its corners. A + adds one; dropping one on the next removes it."},
    {"Coin", "Click to place one."},
    {"Checkpoint", "Click where the player is to stand."},
    {"Sign", "Click, then type its text below."},
    {"Balls", "Click for one ball, or drag an area for several."},
    {"Station", "Click to name a place for the Station menu."},
    {"Spawn", "Click where the player is to start."},
    {"Goal", "Drag a box, or click for one tile."},
});

// Rounds to the nearest line of a grid, or with a step of 0 to whole pixels.
struct Grid {
  double step = 0;

  double least() const { return step > 0 ? step : 1; }
  Vec2 nearest(Vec2 point) const {
    return Vec2{std::round(point.x / least()) + 0.0, std::round(point.y / least()) + 0.0} * least();
  }
};

// What a drag between two points makes. For a click they are the same.
Thing drawn_thing(Tool tool, Vec2 from, Vec2 to, const Grid& grid, const Level& level);

}  // namespace jumplab
