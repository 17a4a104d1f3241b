#pragma once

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

}  // namespace jumplab
