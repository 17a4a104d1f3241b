#include "physics/collision/obstacle.h"

#include <limits>

namespace jumplab {

Obstacle Obstacle::edge(ObstacleId id, Vec2 from, Vec2 to) {
  Obstacle edge(id, Box::between(from, to));
  if (std::min(edge.box_.width(), edge.box_.height()) > skin) {
    edge.shape_ =
        (from.x < to.x) == (from.y < to.y) ? Shape::falls_to_the_right : Shape::rises_to_the_right;
  }
  return edge;
}

Diagonal Obstacle::diagonal() const {
  if (shape_ == Shape::falls_to_the_right) return {box_.top_left(), box_.bottom_right()};
  return {{box_.right, box_.top}, {box_.left, box_.bottom}};
}

bool Obstacle::crosses(const Box& box) const {
  const Diagonal line = diagonal();
  return line.gap_to(box, line.normal_toward(box.centre())) < -2 * skin;
}

bool Obstacle::crosses(const Circle& circle) const {
  return circle.overlaps(Box::around(nearest_point(circle.centre), {}));
}

// Around the part of it that `box` can touch by moving along `axis`.
Box Obstacle::part_in_lane(const Box& box, Axis axis) const {
  if (is_box()) return box_;
  const Axis side = across(axis);
  return Box::between(diagonal().point_at(side, box.low(side)),
                      diagonal().point_at(side, box.high(side)));
}

std::optional<double> Obstacle::gap_to_diagonal(const Box& box, Axis axis, double heading) const {
  if (!box.overlaps_on(across(axis), box_)) return std::nullopt;
  const Contact met = contact_with_diagonal(box, axis, heading);
  if (id_.is_one_way() && met.normal.y >= 0) return std::nullopt;

  const double gap = (met.point[axis] - (heading > 0 ? box.high(axis) : box.low(axis))) * heading;
  // Along a shallow face, a hair of overlap is a long way.
  const bool on_face = met.normal[across(axis)] != 0;
  return gap >= -skin || (on_face && diagonal().gap_to(box, met.normal) >= -2 * skin)
             ? std::optional(gap)
             : std::nullopt;
}

// A corner of the box meets a face, or a side of the box meets an end.
Contact Obstacle::contact_with_diagonal(const Box& box, Axis axis, double heading) const {
  const Diagonal line = diagonal();
  const Axis side = across(axis);
  const Vec2 end = (line.bottom[axis] - line.top[axis]) * heading > 0 ? line.top : line.bottom;
  if (box.overlaps_on(side, Box::around(end, {}))) return contact(end, along(axis, -heading));
  return contact(line.point_at(side, std::clamp(end[side], box.low(side), box.high(side))),
                 line.up * (-heading * sign(line.up[axis])));
}

std::optional<double> Obstacle::gap_from(const Box& box, Axis axis, double heading) const {
  if (!is_box()) return gap_to_diagonal(box, axis, heading);
  if (id_.is_one_way() && (axis != Axis::y || heading < 0)) return std::nullopt;
  if (!box.overlaps_on(across(axis), box_)) return std::nullopt;
  const double gap =
      heading > 0 ? box_.low(axis) - box.high(axis) : box.low(axis) - box_.high(axis);
  return gap < -skin ? std::nullopt : std::optional(gap);
}

Contact Obstacle::contact_with(const Box& box, Axis axis, double heading) const {
  if (!is_box()) return contact_with_diagonal(box, axis, heading);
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

double Obstacle::move_clear_of(const Box& box, Axis axis, double heading) const {
  return Obstacle(id_, part_in_lane(box, axis)).move_past(box, axis, heading);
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

std::optional<Leg> Obstacle::leg_under(const Box& box, double heading) const {
  // Of the range from `a` to `b`, how much lies ahead of `x`, if `front` has got to it.
  const auto run_over = [&](double a, double b, double x, double front) {
    const bool reached = front * heading >= std::min(a * heading, b * heading) - skin;
    return reached ? std::max(a * heading, b * heading) - x * heading : 0;
  };
  const double front = heading > 0 ? box.right : box.left;
  const double back = heading > 0 ? box.left : box.right;
  const bool at_top = std::abs(box.bottom - box_.top) <= 2 * skin;

  Leg leg{{0, -1}};
  if (is_box()) {
    if (at_top) leg.run = run_over(box_.left, box_.right, back, front);
  } else {
    const Diagonal line = diagonal();
    const double corner = line.up.x > 0 ? box.left : box.right;
    if (std::abs(line.gap_to(box, line.up)) <= 2 * skin) {
      leg = {line.up, run_over(box_.left, box_.right, corner, corner)};
    }
    // Over its upper end a box goes level, until that end is behind it.
    if (leg.run <= skin && at_top) leg = {{0, -1}, run_over(line.top.x, line.top.x, back, front)};
  }
  return leg.run > skin ? std::optional(leg) : std::nullopt;
}

// The box is inside once it is past every face, so the last face to be passed is the one it hits.
std::optional<Hit> Obstacle::sweep(const Box& box, Vec2 motion) const {
  constexpr double least_closing = skin / 1000;
  constexpr double never = std::numeric_limits<double>::infinity();
  double enters = -never;
  double leaves = never;
  Hit hit;
  const auto can_pass = [&](Vec2 normal, double gap) {
    const double closing = -dot(motion, normal);
    if (gap < -2 * skin) {
      if (closing < 0) leaves = std::min(leaves, (gap + skin) / closing);
      return true;
    }
    if (closing <= least_closing || gap - closing >= -skin) return false;
    hit.fraction = std::max(hit.fraction, gap / closing);
    if (const double passes = (gap + skin) / closing; passes > enters) {
      enters = passes;
      hit.contact.normal = normal;
    }
    return true;
  };

  bool gets_in =
      can_pass({0, -1}, box_.top - box.bottom) && can_pass({0, 1}, box.top - box_.bottom) &&
      can_pass({-1, 0}, box_.left - box.right) && can_pass({1, 0}, box.left - box_.right);
  if (gets_in && !is_box()) {
    const Diagonal line = diagonal();
    gets_in = can_pass(line.up, line.gap_to(box, line.up)) &&
              can_pass(line.up * -1, line.gap_to(box, line.up * -1));
  }
  const Vec2 normal = hit.contact.normal;
  if (!gets_in || enters == -never || enters >= leaves || (id_.is_one_way() && normal.y >= 0)) {
    return std::nullopt;
  }

  const Box there = box.moved(motion * hit.fraction);
  const Vec2 nearest =
      there.centre() - Vec2{sign(normal.x) * there.width(), sign(normal.y) * there.height()} / 2;
  hit.contact = contact(box_.nearest_to(nearest), normal);
  return hit;
}

std::optional<Hit> Obstacle::hit_diagonal(const Circle& circle, Vec2 motion) const {
  const Diagonal line = diagonal();
  const Vec2 normal = line.normal_toward(circle.centre);
  const double gap = std::abs(line.height_of(circle.centre)) - circle.radius;
  const double closing = -dot(motion, normal);
  if (gap >= -2 * skin && closing > 0 && closing - gap > skin &&
      (normal.y < 0 || !id_.is_one_way())) {
    const double fraction = std::max(gap, 0.0) / closing;
    const double share = line.share_of(circle.centre + motion * fraction);
    if (share >= 0 && share <= 1) return Hit{contact(line.point_at(share), normal), fraction};
  }
  return id_.is_one_way() ? hit_line_end(circle, motion)
                          : first_corner_hit(circle, motion, {line.top, line.bottom});
}

std::optional<Hit> Obstacle::first_corner_hit(const Circle& circle, Vec2 motion,
                                              std::initializer_list<Vec2> corners) const {
  std::optional<Hit> first;
  for (const Vec2 corner : corners) {
    const auto hit = hit_corner(circle, motion, corner);
    if (hit && (!first || hit->fraction < first->fraction)) first = hit;
  }
  return first;
}

// Without it, a ball could drop through the crest where two pieces of a line meet.
std::optional<Hit> Obstacle::hit_line_end(const Circle& circle, Vec2 motion) const {
  const Vec2 top = diagonal().top;
  if (circle.overlaps(Box::around(top, {}))) return std::nullopt;
  const std::optional<Hit> hit = hit_corner(circle, motion, top);
  return hit && hit->contact.normal.y < 0 ? hit : std::nullopt;
}

std::optional<Hit> Obstacle::hit_face(const Circle& circle, Vec2 motion, Axis axis) const {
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
  return Hit{contact(point, along(axis, -heading)), fraction};
}

std::optional<Hit> Obstacle::hit_corner(const Circle& circle, Vec2 motion, Vec2 corner) const {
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
  return Hit{contact(corner, normalized(offset + motion * fraction)), fraction, true};
}

std::optional<Hit> Obstacle::sweep(const Circle& circle, Vec2 motion) const {
  if (!is_box()) return overlaps(circle) ? std::nullopt : hit_diagonal(circle, motion);
  if (id_.is_one_way()) return motion.y > 0 ? hit_face(circle, motion, Axis::y) : std::nullopt;
  if (overlaps(circle)) return std::nullopt;
  // A box is convex, so a hit on a face is the first.
  for (const Axis axis : {Axis::y, Axis::x}) {
    if (const auto hit = hit_face(circle, motion, axis)) return hit;
  }
  return first_corner_hit(
      circle, motion,
      {box_.top_left(), {box_.right, box_.top}, {box_.left, box_.bottom}, box_.bottom_right()});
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
  const double share = is_box() ? 0 : diagonal().share_of(circle.centre);
  const bool on_corner = is_box() ? offset.x != 0 && offset.y != 0 : share <= 0 || share >= 1;
  if (gap > (on_corner ? 2 * skin : reach) || gap < -2 * skin) return std::nullopt;
  if (id_.is_one_way() && (is_box() ? normal != Vec2{0, -1} : normal.y >= 0)) return std::nullopt;
  return Penetration{contact(circle.centre - offset, normal), -gap};
}

}  // namespace jumplab
