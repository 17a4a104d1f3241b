#include "physics/collision/circle_sweep.h"

#include <array>
#include <cmath>
#include <tuple>

namespace jumplab {
namespace {

std::optional<CircleHit> hit_face(const Circle& circle, Vec2 motion, const Box& box, Axis axis) {
  const double heading = sign(motion[axis]);
  if (heading == 0) return std::nullopt;
  const double face = heading > 0 ? box.low(axis) : box.high(axis);
  const double gap = (face - circle.centre[axis]) * heading - circle.radius;
  if (gap < -2 * skin || gap >= std::abs(motion[axis])) return std::nullopt;

  const double fraction = std::max(gap, 0.0) / std::abs(motion[axis]);
  Vec2 point = circle.centre + motion * fraction;
  point[axis] = face;
  const Axis side = across(axis);
  if (point[side] < box.low(side) || point[side] > box.high(side)) return std::nullopt;
  return CircleHit{fraction, point, along(axis, -heading)};
}

std::optional<CircleHit> hit_corner(const Circle& circle, Vec2 motion, Vec2 corner) {
  const Vec2 offset = circle.centre - corner;
  if (dot(offset, motion) >= 0) return std::nullopt;
  const double distance = length(motion);
  if (distance == 0) return std::nullopt;
  const Vec2 heading = motion / distance;

  // A ball that slides over tiles passes each corner at exactly its radius, and must not catch.
  const double passes_at = std::abs(cross(offset, heading));
  if (passes_at >= circle.radius - skin) return std::nullopt;

  const double gap = -dot(offset, heading) - std::sqrt(square(circle.radius) - square(passes_at));
  if (gap >= distance) return std::nullopt;
  const double fraction = std::max(gap, 0.0) / distance;
  return CircleHit{fraction, corner, normalized(offset + motion * fraction), true};
}

// Faces win ties, so that the corner hidden in a seam never gives the normal.
auto order_of(const CircleHit& hit) {
  return std::tuple(hit.fraction, hit.on_corner);
}

}  // namespace

std::optional<CircleHit> sweep_circle(const Circle& circle, Vec2 motion, const Obstacle& obstacle) {
  const Box& box = obstacle.box;
  if (obstacle.id.is_one_way()) {
    return motion.y > 0 ? hit_face(circle, motion, box, Axis::y) : std::nullopt;
  }
  if (circle.overlaps(box)) return std::nullopt;

  // A box is convex, so a hit on a face is the first.
  for (const Axis axis : {Axis::y, Axis::x}) {
    if (const auto hit = hit_face(circle, motion, box, axis)) return hit;
  }
  const std::array<Vec2, 4> corners{
      {box.top_left(), {box.right, box.top}, {box.left, box.bottom}, box.bottom_right()}};
  std::optional<CircleHit> first;
  for (const Vec2 corner : corners) {
    const auto hit = hit_corner(circle, motion, corner);
    if (hit && (!first || hit->fraction < first->fraction)) first = hit;
  }
  return first;
}

std::optional<ObstacleHit> first_in_the_way(const Circle& circle, Vec2 motion,
                                            const Surroundings& around) {
  std::optional<ObstacleHit> first;
  around.for_each_meeting(circle.bounds().swept(motion), [&](const Obstacle& obstacle) {
    const auto hit = sweep_circle(circle, motion, obstacle);
    if (!hit) return;
    if (!first || order_of(*hit) < order_of(first->hit) ||
        (order_of(*hit) == order_of(first->hit) && obstacle.id < first->obstacle.id)) {
      first = ObstacleHit{*hit, obstacle};
    }
  });
  return first;
}

}  // namespace jumplab
