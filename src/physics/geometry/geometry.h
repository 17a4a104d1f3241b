#pragma once

#include <algorithm>
#include <cmath>

// Units are pixels, and y grows downward.

namespace jumplab {

// Overlaps thinner than this are rounding, not collisions. It is 50 times the rounding error at
// the largest coordinate that a level may have.
inline constexpr double skin = 1e-7;

enum class Axis { x, y };

constexpr Axis across(Axis axis) {
  return axis == Axis::x ? Axis::y : Axis::x;
}

struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr double& operator[](Axis axis) { return axis == Axis::x ? x : y; }
  constexpr double operator[](Axis axis) const { return axis == Axis::x ? x : y; }
  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 along(Axis axis, double distance) {
  return axis == Axis::x ? Vec2{distance, 0} : Vec2{0, distance};
}

// Of a vector that lies along one.
constexpr Axis axis_of(Vec2 v) {
  return v.x != 0 ? Axis::x : Axis::y;
}

constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
constexpr double square(double value) {
  return value * value;
}

// Not std::hypot: only sqrt gives the same bits in every maths library.
inline double length(Vec2 v) {
  return std::sqrt(dot(v, v));
}

// The zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec2{};
}

inline Vec2 capped(Vec2 v, double max_length) {
  const double size = length(v);
  return size > max_length ? v / size * max_length : v;
}

constexpr double sign(double value) {
  if (value == 0) return 0;
  return value < 0 ? -1 : 1;
}

constexpr double move_toward(double value, double target, double max_step) {
  return value < target ? std::min(value + max_step, target) : std::max(value - max_step, target);
}

template <typename T>
constexpr T blend(T from, T to, double share) {
  return from + (to - from) * share;
}

// An axis-aligned box by its edges, the form that collision works in.
struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static constexpr Box between(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }
  static constexpr Box around(Vec2 centre, Vec2 half_size) {
    return {centre.x - half_size.x, centre.y - half_size.y, centre.x + half_size.x,
            centre.y + half_size.y};
  }

  constexpr Vec2 top_left() const { return {left, top}; }
  constexpr Vec2 bottom_right() const { return {right, bottom}; }
  constexpr double low(Axis axis) const { return top_left()[axis]; }
  constexpr double high(Axis axis) const { return bottom_right()[axis]; }
  constexpr double width() const { return right - left; }
  constexpr double height() const { return bottom - top; }
  constexpr Vec2 size() const { return {width(), height()}; }
  constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

  constexpr Box moved(Vec2 by) const {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  constexpr Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
  constexpr Box joined(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  constexpr Box cut_to(const Box& limit) const {
    return between(limit.nearest_to(top_left()), limit.nearest_to(bottom_right()));
  }
  constexpr Box swept(Vec2 motion) const { return joined(moved(motion)); }

  constexpr Vec2 nearest_to(Vec2 point) const {
    return {std::clamp(point.x, left, right), std::clamp(point.y, top, bottom)};
  }
  constexpr bool contains(Vec2 point) const {
    return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  }
  // True also for boxes that only touch.
  constexpr bool meets(const Box& other) const {
    // One branch in place of four that are hard to predict.
    return std::max(std::max(left - other.right, other.left - right),
                    std::max(top - other.bottom, other.top - bottom)) <= 0;
  }
  constexpr bool overlaps_on(Axis axis, const Box& other) const {
    return high(axis) - other.low(axis) > skin && other.high(axis) - low(axis) > skin;
  }
  constexpr bool overlaps(const Box& other) const {
    return overlaps_on(Axis::x, other) && overlaps_on(Axis::y, other);
  }
  bool operator==(const Box&) const = default;
};

// A box as a level file states it. Edges would not give the same width back after rounding.
struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  constexpr Box box() const { return {x, y, x + width, y + height}; }
  bool operator==(const Rect&) const = default;
};

constexpr Rect rect_of(const Box& box) {
  return {box.left, box.top, box.width(), box.height()};
}

struct Circle {
  Vec2 centre;
  double radius = 0;

  constexpr Box bounds() const { return Box::around(centre, {radius, radius}); }
  constexpr bool contains(Vec2 point) const {
    return dot(point - centre, point - centre) <= square(radius);
  }
  // Twice the skin, because a sweep may leave a circle up to one skin deep in a corner.
  constexpr bool overlaps(const Box& box) const {
    const Vec2 gap = box.nearest_to(centre) - centre;
    return dot(gap, gap) < square(radius - 2 * skin);
  }
  bool operator==(const Circle&) const = default;
};

// The cosine of an angle given in whole turns. Maths libraries differ in the last bit; this
// gives the same bits everywhere, and is exact at each quarter turn.
double cos_of_turns(double turns);

inline double sin_of_turns(double turns) {
  return cos_of_turns(turns - 0.25);
}

// Between a unit normal and the vertical, from 0 to 90. It too has the same bits everywhere.
double degrees_from_upright(Vec2 normal);

}  // namespace jumplab
