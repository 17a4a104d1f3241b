#pragma once

#include "physics/geometry/geometry.h"

namespace jumplab {

// Maps level pixels to screen pixels.
struct Projection {
  double zoom = 1;
  Vec2 origin;  // Where the level's (0, 0) is on screen.

  static Projection centring(Vec2 level_point, const Box& screen_area, double zoom) {
    return {zoom, screen_area.centre() - level_point * zoom};
  }

  Vec2 to_screen(Vec2 point) const { return origin + point * zoom; }
  Vec2 to_level(Vec2 point) const { return (point - origin) / zoom; }
  Box to_screen(const Box& box) const {
    return Box::between(to_screen(box.top_left()), to_screen(box.bottom_right()));
  }
  Box to_level(const Box& box) const {
    return Box::between(to_level(box.top_left()), to_level(box.bottom_right()));
  }
};

}  // namespace jumplab
