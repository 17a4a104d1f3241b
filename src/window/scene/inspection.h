#pragma once

#include <cstddef>
#include <optional>

#include "window/scene/canvas.h"
#include "window/scene/moment.h"

namespace jumplab {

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
void outline_obstacle(Canvas& canvas, const Moment& moment, ObstacleId id, Colour colour,
                      double width);
void draw_inspection(Canvas& canvas, const Moment& moment, const Inspection& inspection);

}  // namespace jumplab
