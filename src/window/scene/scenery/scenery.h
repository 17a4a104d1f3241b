#pragma once

#include <cmath>

#include "physics/base/random.h"
#include "physics/geometry/geometry.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

// What makes a level look like a place. None of it collides. Sizes are in tiles.

namespace jumplab {

// Side view: sky and ridges, which move less the farther off they are.
void draw_distance(Canvas& canvas, const Moment& moment);
// Top view: flagstones, and the shadows of the walls.
void draw_paving(Canvas& canvas, const Moment& moment);
void draw_wall_shadows(Canvas& canvas, const Moment& moment);

// Behind and on the solids.
void draw_plants(Canvas& canvas, const Moment& moment);
void draw_stonework(Canvas& canvas, const Moment& moment);

// Calls `visit(corner, random)` for each cell of an endless grid that meets `area`. A cell always
// gets the same numbers, so what is scattered by them stays put and needs no storing.
template <typename Visit>
void for_each_cell(const Box& area, Vec2 cell, Visit&& visit) {
  constexpr double most_cells = 6000;  // More would be too small to see.
  if ((area.width() / cell.x + 1) * (area.height() / cell.y + 1) > most_cells) return;
  const auto index = [&](double place, Axis axis) {
    return std::llround(std::floor(place / cell[axis]));
  };
  for (auto row = index(area.top, Axis::y); row <= index(area.bottom, Axis::y); ++row) {
    for (auto column = index(area.left, Axis::x); column <= index(area.right, Axis::x); ++column) {
      Random random(Seed{static_cast<std::uint64_t>(row * 1'000'003 + column)},
                    Random::Stream::player);
      visit(Vec2{static_cast<double>(column) * cell.x, static_cast<double>(row) * cell.y}, random);
    }
  }
}

}  // namespace jumplab
