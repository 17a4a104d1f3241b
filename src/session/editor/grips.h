#pragma once

#include <vector>

#include "physics/level/things.h"

// Where a thing is taken hold of, and what dragging there does to it.
namespace jumplab {

// Whether its outline is open.
bool is_line(const Thing& thing);

// What a click or a selection box must meet. A point has a size here, so that it can be hit.
Box pick_box(const Thing& thing, const Level& level);
bool is_under(Vec2 point, const Thing& thing, const Level& level);

struct Grip {
  enum class Does { resize, add_corner, aim };

  Vec2 at;
  Does does = Does::resize;
};

std::vector<Grip> grips_of(const Thing& thing);
// `least` is the smallest that a side may become.
Thing with_grip_at(Thing thing, std::size_t grip, Vec2 point, double least);

}  // namespace jumplab
