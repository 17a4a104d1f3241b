#pragma once

#include <array>
#include <cmath>

#include "physics/base/random.h"
#include "physics/geometry/geometry.h"
#include "physics/level/level.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"
#include "window/scene/palette.h"

// What makes a level look like a place. None of it collides. Sizes are in tiles.

namespace jumplab {

struct SceneryColours {
  Colour sky_top = palette::background;
  Colour sky_low = palette::background;
  std::array<Colour, 3> ridges;  // From far to near.
  Colour floor = palette::floor;
  Colour solid = palette::solid;
  Colour solid_edge = palette::solid_edge;
  Colour speck;  // Of stones in a solid.
  Colour plant;
  Colour plank = palette::solid;
  Colour plank_edge = palette::one_way_edge;
  Colour mover = palette::mover;
  Colour mover_edge = palette::mover_edge;
  Colour pit_wall = palette::pit_wall;
  Colour pit_rim = palette::pit_rim;
};

// In the order of Scenery.
// clang-format off
inline constexpr auto scenery_colours = std::to_array<SceneryColours>({
  {},
  {.sky_top = {0x232a5c}, .sky_low = {0xf0a070}, .ridges = {{{0x94688c}, {0x585484}, {0x353c62}}},
   .floor = {0x2c4a34}, .solid = {0x40291f}, .solid_edge = {0x6fbf4f}, .speck = {0x553829}, .plant = {0x2f7a55},
   .plank = {0x7a5230}, .plank_edge = {0xd6a566}, .mover = {0x7a5230}, .mover_edge = {0xf5cf87},
   .pit_wall = {0x24130b}, .pit_rim = {0x8a5a35}},
  {.sky_top = {0x120e1a}, .sky_low = {0x2a2236}, .ridges = {{{0x2c2439}, {0x231c2f}, {0x191423}}},
   .floor = {0x453c50}, .solid = {0x221b30}, .solid_edge = {0x6b5b8a}, .speck = {0x2f2642}, .plant = {0x4a7058},
   .plank = {0x7a5230}, .plank_edge = {0xb9884f}, .mover = {0x8a5d35}, .mover_edge = {0xe3b876},
   .pit_wall = {0x35253f}, .pit_rim = {0xa98a70}},
  {.sky_top = {0x050a1f}, .sky_low = {0x24537d}, .ridges = {{{0x35618c}, {0x22446b}, {0x142c4b}}},
   .floor = {0x3d5675}, .solid = {0x48597a}, .solid_edge = {0xeaf4ff}, .speck = {0x3c4b69}, .plant = {0x1f5d63},
   .plank = {0x5d86ad}, .plank_edge = {0xd3ecff}, .mover = {0x5d86ad}, .mover_edge = {0xb8f1ff},
   .pit_wall = {0x16294a}, .pit_rim = {0x9cc8ee}},
});
// clang-format on

constexpr const SceneryColours& colours_of(const Level& level) {
  return scenery_colours.at(static_cast<std::size_t>(level.scenery));
}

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
