#pragma once

#include <span>

#include "analysis/difficulty/crowd.h"
#include "window/scene/canvas.h"

// Each canvas has the positions of the layout that the crowd ran in.

namespace jumplab {

// The more often runs fail on a tile, the brighter it glows.
void draw_heat_map(Canvas& canvas, const Difficulty& found, double tile, double opacity = 1);
// A figure at each of the worst spots.
void draw_trouble_spots(Canvas& canvas, const Difficulty& found, double tile);
// The recorded runs at that tick. `body` is the hitbox, around the point where a player stands.
void draw_ghosts(Canvas& canvas, const Difficulty& found, Ticks tick, const Box& body);
// The ghosts have a time of their own, at which the movers are elsewhere.
void draw_ghosts_of_movers(Canvas& in_level, const Stage& stage, double time);
// Where people have died.
void draw_real_deaths(Canvas& canvas, std::span<const Vec2> deaths);

}  // namespace jumplab
