#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "physics/level/level.h"

namespace jumplab {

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
