#pragma once

#include "physics/geometry/geometry.h"

namespace jumplab {

// A line segment that is neither level nor upright.
struct Diagonal {
  Diagonal(Vec2 its_top, Vec2 its_bottom)
      : top(its_top),
        bottom(its_bottom),
        up(normalized({bottom.y - top.y, top.x - bottom.x}) * sign(bottom.x - top.x)) {}

  Vec2 top;
  Vec2 bottom;
  Vec2 up;  // The unit normal of its upper face.

  // Above the endless line through it; negative below.
  double height_of(Vec2 point) const { return dot(point - top, up); }
  // The normal of the face that `point` is on the side of.
  Vec2 normal_toward(Vec2 point) const { return height_of(point) < 0 ? up * -1 : up; }
  // Between a box and the endless line, on the side of `normal`. It is negative for an overlap.
  double gap_to(const Box& box, Vec2 normal) const {
    const Vec2 nearest{normal.x > 0 ? box.left : box.right, normal.y > 0 ? box.top : box.bottom};
    return dot(nearest - top, normal);
  }

  // Where its coordinate on `axis` is nearest to `value`.
  Vec2 point_at(Axis axis, double value) const {
    return point_at((value - top[axis]) / (bottom[axis] - top[axis]));
  }
  Vec2 nearest_to(Vec2 point) const { return point_at(share_of(point)); }
  // How far along it `point` lies, from 0 at the top to 1 at the bottom.
  double share_of(Vec2 point) const {
    return dot(point - top, bottom - top) / dot(bottom - top, bottom - top);
  }
  Vec2 point_at(double share) const {
    return share >= 1 ? bottom : blend(top, bottom, std::max(share, 0.0));
  }
};

}  // namespace jumplab
