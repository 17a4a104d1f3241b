#pragma once

#include "analysis/explain/recent_past.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

// The layers that show what the physics sees.
namespace jumplab {

inline constexpr TextStyle overlay_tag{.font = Font::mono, .size = 12, .plate = palette::plate};

constexpr TextStyle overlay_tag_in(Colour colour) {
  TextStyle style = overlay_tag;
  style.colour = colour;
  return style;
}

void draw_hitboxes(Canvas& canvas, const Moment& moment);
void draw_velocities(Canvas& canvas, const Moment& moment);
void draw_trail(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_contacts(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_moves(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_pit_grid(Canvas& canvas, const Moment& moment);

// On a canvas in points, along the line `y`.
void draw_readout(Canvas& canvas, const Moment& moment, double y);

}  // namespace jumplab
