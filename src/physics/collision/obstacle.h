#pragma once

#include <optional>

#include "physics/collision/contact.h"
#include "physics/collision/diagonal.h"
#include "physics/level/rules.h"

namespace jumplab {

// Anything that can stop a body. Its shape is private: this is the narrow phase, and the one place
// that knows what an obstacle looks like. It is a box, or one of a box's diagonals. A polygon is
// an obstacle for each edge, and its level and upright edges are boxes with no thickness.
class Obstacle {
 public:
  Obstacle(ObstacleId id, const Box& box, Vec2 shift = {}) : id_(id), box_(box), shift_(shift) {}
  static Obstacle edge(ObstacleId id, Vec2 from, Vec2 to);

  ObstacleId id() const { return id_; }
  Vec2 shift() const { return shift_; }  // How far it came during this tick.
  const Box& bounds() const { return box_; }
  Obstacle at_tick_start() const { return {id_, box_.moved(Vec2{} - shift_)}; }  // Of a box.
  Vec2 nearest_point(Vec2 to) const {
    return is_box() ? box_.nearest_to(to) : diagonal().nearest_to(to);
  }

  // By more than rounding. Nothing is ever inside a one-way.
  template <typename Body>
  bool overlaps(const Body& shape) const {
    return !id_.is_one_way() && shape.overlaps(box_) && (is_box() || crosses(shape));
  }

  // How far `box` can go along an axis before it is flush, if this is in its way. A heading is 1 or
  // -1.
  std::optional<double> gap_from(const Box& box, Axis axis, double heading) const;
  Contact contact_with(const Box& box, Axis axis, double heading) const;
  // The move along an axis that takes `box` just past all of it.
  double move_past(const Box& box, Axis axis, double heading) const;
  // The same for as much of it as `box` would touch on the way.
  double move_clear_of(const Box& box, Axis axis, double heading) const;
  // Where `body`, a box around the origin, cannot be. For a box.
  Box blocked_positions(const Box& body) const;
  // What its own move does to a box that went from `before` to `now` in the same tick.
  std::optional<Penetration> push_on(const Box& before, const Box& now, const Rules& rules) const;
  // The way on over it, left or right, for a box that stands on it or is about to.
  std::optional<Leg> leg_under(const Box& box, double heading) const;

  // Skimming along it is not a hit, and neither is starting inside it.
  std::optional<Hit> sweep(const Box& box, Vec2 motion) const;
  std::optional<Hit> sweep(const Circle& circle, Vec2 motion) const;
  std::optional<Penetration> push_on(const Circle& circle) const;
  // For a circle that lies against it, or is at most `reach` from a face.
  std::optional<Penetration> resting_contact(const Circle& circle, double reach) const;

 private:
  enum class Shape : std::uint8_t { box, rises_to_the_right, falls_to_the_right };

  bool is_box() const { return shape_ == Shape::box; }
  Diagonal diagonal() const;
  Contact contact(Vec2 point, Vec2 normal) const { return {id_, point, normal, shift_}; }

  bool crosses(const Box& box) const;
  bool crosses(const Circle& circle) const;
  Box part_in_lane(const Box& box, Axis axis) const;
  std::optional<double> gap_to_diagonal(const Box& box, Axis axis, double heading) const;
  Contact contact_with_diagonal(const Box& box, Axis axis, double heading) const;

  std::optional<Hit> hit_face(const Circle& circle, Vec2 motion, Axis axis) const;
  std::optional<Hit> hit_diagonal(const Circle& circle, Vec2 motion) const;
  std::optional<Hit> hit_line_end(const Circle& circle, Vec2 motion) const;
  std::optional<Hit> hit_corner(const Circle& circle, Vec2 motion, Vec2 corner) const;
  std::optional<Hit> first_corner_hit(const Circle& circle, Vec2 motion,
                                      std::initializer_list<Vec2> corners) const;
  Penetration shortest_way_out(const Circle& circle) const;

  ObstacleId id_;
  Box box_;
  Vec2 shift_;
  Shape shape_ = Shape::box;
};

}  // namespace jumplab
