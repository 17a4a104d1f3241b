#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "physics/geometry/geometry.h"

namespace jumplab {

enum class Ease { sine, linear };
inline constexpr auto ease_names = std::to_array<std::string_view>({"sine", "linear"});

// A box that goes from its place along a path and back, or round it. Where it is depends on the
// level's time alone, so it has no state.
struct Mover {
  Rect rect;
  Vec2 travel;  // The one stop of a mover with no `path`.
  double period = 4;
  double phase = 0;  // A share of the period.
  bool one_way = false;
  std::vector<Vec2> path;  // Its stops, as offsets from its place.
  Ease ease = Ease::sine;
  bool loop = false;  // From the last stop it goes straight to the start.

  std::span<const Vec2> stops() const { return path.empty() ? std::span(&travel, 1) : path; }
  std::span<Vec2> stops() { return path.empty() ? std::span(&travel, 1) : path; }

  Box box_at(double time) const;
  Box path_bounds() const;

  bool operator==(const Mover&) const = default;
};

}  // namespace jumplab
