#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "physics/geometry/geometry.h"
#include "physics/level/rules.h"

namespace jumplab {

// Where two obstacles are met at the same moment, the lower id counts. So a player who stands
// partly on firm ground is neither carried off nor able to drop through.
struct ObstacleId {
  enum class Kind : std::uint8_t {
    solid,
    edge,
    slope,
    block,
    mover,
    one_way,
    line,
    ladder,
    one_way_block,
    one_way_mover,
    player,
    ball
  };

  constexpr ObstacleId() = default;
  constexpr ObstacleId(Kind its_kind, std::uint32_t its_index = 0, std::uint16_t its_part = 0)
      : kind(its_kind), part(its_part), index(its_index) {}

  Kind kind = Kind::solid;
  std::uint16_t part = 0;   // Which edge of a slope.
  std::uint32_t index = 0;  // In the list of that kind.

  bool is_slope() const { return kind == Kind::slope || kind == Kind::line; }
  bool is_mover() const { return kind == Kind::mover || kind == Kind::one_way_mover; }
  bool is_block() const { return kind == Kind::block || kind == Kind::one_way_block; }
  // It stops only what comes down onto it.
  bool is_one_way() const { return kind >= Kind::one_way && kind <= Kind::one_way_mover; }

  // Whichever edge of it.
  bool is_of_same_thing(ObstacleId other) const {
    return kind == other.kind && index == other.index;
  }

  bool operator==(const ObstacleId&) const = default;
  bool operator<(const ObstacleId& other) const {
    if (kind != other.kind) return kind < other.kind;
    return index != other.index ? index < other.index : part < other.part;
  }
};

struct Contact {
  ObstacleId id;
  Vec2 point;
  Vec2 normal;  // Out of the obstacle.
  Vec2 shift;   // How far the obstacle came during this tick.
};

struct Hit {
  Contact contact;
  double fraction = 0;  // How much of the motion comes before it.
  bool on_corner = false;
};

struct Penetration {
  Contact contact;
  double depth = 0;  // Along the normal. It is negative for a gap.
};

// A straight piece of the way that a box takes over a surface.
struct Leg {
  Vec2 normal;
  double run = 0;  // How far it goes sideways.

  // The move along it that goes `dx` sideways.
  Vec2 motion(double dx) const { return {dx, dx * normal.x / -normal.y}; }
};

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

  // Of its upper face.
  std::array<Vec2, 2> ends() const {
    if (is_box()) return {box_.top_left(), Vec2{box_.right, box_.top}};
    return {diagonal().top, diagonal().bottom};
  }

  // By more than rounding.
  template <typename Body>
  bool passes_through(const Body& shape) const {
    return shape.overlaps(box_) && (is_box() || crosses(shape));
  }
  // Nothing is ever inside a one-way.
  template <typename Body>
  bool overlaps(const Body& shape) const {
    return !id_.is_one_way() && passes_through(shape);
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
