#include "physics/collision/obstacle.h"

#include <limits>

namespace jumplab {

std::optional<double> Obstacle::gap_from(const Box& box, Axis axis, double heading) const {
  if (id_.is_one_way() && (axis != Axis::y || heading < 0)) return std::nullopt;
  if (!box.overlaps_on(across(axis), box_)) return std::nullopt;
  const double gap =
      heading > 0 ? box_.low(axis) - box.high(axis) : box.low(axis) - box_.high(axis);
  return gap < -skin ? std::nullopt : std::optional(gap);
}

Contact Obstacle::contact_with(const Box& box, Axis axis, double heading) const {
  const Axis side = across(axis);
  Vec2 point;
  point[axis] = heading > 0 ? box_.low(axis) : box_.high(axis);
  point[side] =
      (std::max(box.low(side), box_.low(side)) + std::min(box.high(side), box_.high(side))) / 2;
  return contact(point, along(axis, -heading));
}

double Obstacle::move_past(const Box& box, Axis axis, double heading) const {
  return heading > 0 ? box_.high(axis) - box.low(axis) : box_.low(axis) - box.high(axis);
}

Box Obstacle::blocked_positions(const Box& body) const {
  return {box_.left - body.right, box_.top - body.bottom, box_.right - body.left,
          box_.bottom - body.top};
}

// Works in its own frame, so that a thin, fast mover cannot pass through the box.
std::optional<Penetration> Obstacle::push_on(const Box& before, const Box& now,
                                             const Rules& rules) const {
  const Box own_before = at_tick_start().box_;
  std::optional<Penetration> push;
  double latest = -std::numeric_limits<double>::infinity();
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (before.overlaps_on(axis, own_before)) continue;
    const bool lies_ahead = before.centre()[axis] < own_before.centre()[axis];
    const auto gap = [&](const Box& box, const Box& own) {
      return lies_ahead ? own.low(axis) - box.high(axis) : box.low(axis) - own.high(axis);
    };
    const double gap_before = gap(before, own_before);
    const double depth = -gap(now, box_);
    if (depth <= skin) return std::nullopt;
    // The face that it meets is on the axis where the gap closes last.
    const double closes_at = gap_before / (gap_before + depth);
    if (rules.less(closes_at, latest)) continue;
    latest = closes_at;
    push = {contact_with(now, axis, lies_ahead ? 1 : -1), depth};
  }
  if (!push || !now.overlaps_on(across(axis_of(push->contact.normal)), box_)) return std::nullopt;
  return push->contact.normal.y < 0 || !id_.is_one_way() ? push : std::nullopt;
}

std::optional<CircleHit> Obstacle::hit_face(const Circle& circle, Vec2 motion, Axis axis) const {
  const double heading = sign(motion[axis]);
  if (heading == 0) return std::nullopt;
  const double face = heading > 0 ? box_.low(axis) : box_.high(axis);
  const double gap = (face - circle.centre[axis]) * heading - circle.radius;
  if (gap < -2 * skin || gap >= std::abs(motion[axis])) return std::nullopt;

  const double fraction = std::max(gap, 0.0) / std::abs(motion[axis]);
  Vec2 point = circle.centre + motion * fraction;
  point[axis] = face;
  const Axis side = across(axis);
  if (point[side] < box_.low(side) || point[side] > box_.high(side)) return std::nullopt;
  return CircleHit{contact(point, along(axis, -heading)), fraction};
}

std::optional<CircleHit> Obstacle::hit_corner(const Circle& circle, Vec2 motion,
                                              Vec2 corner) const {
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
  return CircleHit{contact(corner, normalized(offset + motion * fraction)), fraction, true};
}

std::optional<CircleHit> Obstacle::sweep(const Circle& circle, Vec2 motion) const {
  if (id_.is_one_way()) return motion.y > 0 ? hit_face(circle, motion, Axis::y) : std::nullopt;
  if (overlaps(circle)) return std::nullopt;
  // A box is convex, so a hit on a face is the first.
  for (const Axis axis : {Axis::y, Axis::x}) {
    if (const auto hit = hit_face(circle, motion, axis)) return hit;
  }
  std::optional<CircleHit> first;
  for (const Vec2 corner :
       {box_.top_left(), {box_.right, box_.top}, {box_.left, box_.bottom}, box_.bottom_right()}) {
    const auto hit = hit_corner(circle, motion, corner);
    if (hit && (!first || hit->fraction < first->fraction)) first = hit;
  }
  return first;
}

// Out through the nearest face or corner, for a circle that was inside before the tick.
Penetration Obstacle::shortest_way_out(const Circle& circle) const {
  const Vec2 nearest = nearest_point(circle.centre);
  if (nearest != circle.centre) {
    const Vec2 offset = circle.centre - nearest;
    return {contact(nearest, normalized(offset)), circle.radius - length(offset)};
  }
  const Vec2 offset = circle.centre - box_.centre();
  const Vec2 room = box_.size() / 2 - Vec2{std::abs(offset.x), std::abs(offset.y)};
  const Axis axis = room.x < room.y ? Axis::x : Axis::y;
  const Vec2 normal = along(axis, offset[axis] > 0 ? 1 : -1);
  return {contact(circle.centre + normal * room[axis], normal), circle.radius + room[axis]};
}

std::optional<Penetration> Obstacle::push_on(const Circle& circle) const {
  if (const auto hit = at_tick_start().sweep(circle, Vec2{} - shift_)) {
    const Vec2 normal = hit->contact.normal;
    return Penetration{contact(hit->contact.point + shift_, normal),
                       dot(shift_, normal) * (1 - hit->fraction)};
  }
  return overlaps(circle) ? std::optional(shortest_way_out(circle)) : std::nullopt;
}

std::optional<Penetration> Obstacle::resting_contact(const Circle& circle, double reach) const {
  const Vec2 offset = circle.centre - nearest_point(circle.centre);
  const double gap = length(offset) - circle.radius;
  const Vec2 normal = normalized(offset);
  // With any reach, the corner hidden in a seam would count too.
  const bool on_corner = offset.x != 0 && offset.y != 0;
  if (gap > (on_corner ? 2 * skin : reach) || gap < -2 * skin) return std::nullopt;
  if (id_.is_one_way() && normal != Vec2{0, -1}) return std::nullopt;
  return Penetration{contact(circle.centre - offset, normal), -gap};
}

}  // namespace jumplab
