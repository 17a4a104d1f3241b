#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "physics/level/level.h"
#include "physics/level/ready_made.h"
#include "physics/level/things.h"

namespace jumplab {

// What a drag does in the editor: it draws a kind of thing, or brushes tiles, or else selects.
struct Tool {
  enum class Outline { usual, round, polygon, line };
  enum class Brush { paint, erase };

  std::optional<ThingKind> draws;
  Outline outline = Outline::usual;
  std::optional<ReadyMade> ready_made;
  std::optional<Brush> brush;

  bool selects() const { return !draws && !brush; }
  // Whether it is listed under the plain tool of its kind.
  bool is_a_form() const { return ready_made || outline != Outline::usual; }
  bool operator==(const Tool&) const = default;
};

struct ToolInfo {
  Tool tool;
  std::string_view label;
  std::string_view help;
};

const std::vector<ToolInfo>& tools();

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

// Throws what opening its file would, if the level's own keys or the `changed` things are out of
// range.
void check_storable(const Level& level, const std::vector<ThingId>& changed);

// In side view a floor with room to jump, and in top view four walls. It fills the viewport.
Level empty_room(View view, double tile, Vec2 viewport);

// The tiles of a level that one drag of the brush or the eraser has gone over.
class Stroke {
 public:
  Stroke(const Level& level, Vec2 start);

  void extend_to(Vec2 point);
  // As few as make up its tiles, row by row.
  std::vector<Rect> boxes() const;

 private:
  using Tile = std::pair<std::int64_t, std::int64_t>;  // The row, then the column.

  double tile_;
  Box bounds_;
  Vec2 last_;
  std::set<Tile> tiles_;
};

// Makes those tiles solid, without laying one solid over another.
void paint_tiles(const Stroke& stroke, Level& level);
// Cuts them out of solids, one-ways, hazards, ladders and square pits, and takes their coins.
void erase_tiles(const Stroke& stroke, Level& level);

}  // namespace jumplab
