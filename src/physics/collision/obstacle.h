#pragma once

#include <optional>

#include "physics/collision/contact.h"
#include "physics/level/rules.h"

namespace jumplab {

// Anything that can stop a body. Its shape is private: this is the narrow phase, and the one place
// that knows what an obstacle looks like.
class Obstacle {
 public:
  Obstacle(ObstacleId id, const Box& box, Vec2 shift = {}) : id_(id), box_(box), shift_(shift) {}

  ObstacleId id() const { return id_; }
  Vec2 shift() const { return shift_; }  // How far it came during this tick.
  const Box& bounds() const { return box_; }
  Obstacle at_tick_start() const { return {id_, box_.moved(Vec2{} - shift_)}; }
  Vec2 nearest_point(Vec2 to) const { return box_.nearest_to(to); }

  // By more than rounding. Nothing is ever inside a one-way.
  template <typename Shape>
  bool overlaps(const Shape& shape) const {
    return !id_.is_one_way() && shape.overlaps(box_);
  }

  // How far `box` can go along an axis before it is flush, if this is in its way. A heading is 1 or
  // -1.
  std::optional<double> gap_from(const Box& box, Axis axis, double heading) const;
  Contact contact_with(const Box& box, Axis axis, double heading) const;
  // The move along an axis that takes `box` just past it.
  double move_past(const Box& box, Axis axis, double heading) const;
  // Where `body`, a box around the origin, cannot be.
  Box blocked_positions(const Box& body) const;
  // What its own move does to a box that went from `before` to `now` in the same tick.
  std::optional<Penetration> push_on(const Box& before, const Box& now, const Rules& rules) const;

  // Skimming along it is not a hit, and neither is starting inside it.
  std::optional<CircleHit> sweep(const Circle& circle, Vec2 motion) const;
  std::optional<Penetration> push_on(const Circle& circle) const;
  // For a circle that lies against it, or is at most `reach` from a face.
  std::optional<Penetration> resting_contact(const Circle& circle, double reach) const;

 private:
  Contact contact(Vec2 point, Vec2 normal) const { return {id_, point, normal, shift_}; }
  std::optional<CircleHit> hit_face(const Circle& circle, Vec2 motion, Axis axis) const;
  std::optional<CircleHit> hit_corner(const Circle& circle, Vec2 motion, Vec2 corner) const;
  Penetration shortest_way_out(const Circle& circle) const;

  ObstacleId id_;
  Box box_;
  Vec2 shift_;
};

}  // namespace jumplab
