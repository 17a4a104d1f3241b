#pragma once

#include <cstddef>
#include <optional>

#include "analysis/explain/recent_past.h"
#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

constexpr TextStyle overlay_tag_in(Colour colour) {
  return {Font::mono, 12, colour, palette::plate};
}

// The layers that show what the physics sees.
void draw_hitboxes(Canvas& canvas, const Moment& moment);
void draw_velocities(Canvas& canvas, const Moment& moment);
void draw_trail(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_contacts(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_moves(Canvas& canvas, const Moment& moment, const RecentPast& past);
void draw_pit_grid(Canvas& canvas, const Moment& moment);

// On a canvas in points, along the line `y`.
void draw_readout(Canvas& canvas, const Moment& moment, double y);

struct Ruler {
  Vec2 from;
  Vec2 to;
};

// What the user is looking into.
struct Inspection {
  std::optional<ObstacleId> selected;
  std::optional<std::size_t> lit_sweep;
  std::optional<Ruler> ruler;
};

// The ball or platform at a point, or within `reach` of it.
std::optional<ObstacleId> pick(const Moment& moment, Vec2 point, double reach);

// None if the moment has no such thing, as after a change of level.
std::optional<Box> bounds_of(ObstacleId id, const Moment& moment);

// The tick's sweeps, the selected thing and the ruler.
void draw_inspection(Canvas& canvas, const Moment& moment, const Inspection& inspection);

}  // namespace jumplab
