#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "physics/geometry/box_index.h"

namespace jumplab {

// The things that meet `view`, in the order of their file, so that overlapping ones never flicker.
inline std::vector<std::uint32_t> in_view(const BoxIndex& index, const Box& view) {
  std::vector<std::uint32_t> found;
  index.for_each_meeting(view, [&](std::uint32_t thing, const Box&) { found.push_back(thing); });
  std::ranges::sort(found);
  return found;
}

// Cuts a box into equal pieces of about `size` along an axis, and visits those that meet `view`.
template <typename Visit>
void for_each_piece(const Box& box, Axis axis, double size, const Box& view, Visit&& visit) {
  const double count = std::max(std::round(box.size()[axis] / size), 1.0);
  const double step = box.size()[axis] / count;
  const auto piece_at = [&](double place) {
    return std::clamp((place - box.low(axis)) / step, 0.0, count);
  };
  const auto end = static_cast<std::int64_t>(std::ceil(piece_at(view.high(axis))));
  for (auto piece = static_cast<std::int64_t>(piece_at(view.low(axis))); piece < end; ++piece) {
    Vec2 from = box.top_left();
    Vec2 to = box.bottom_right();
    from[axis] += step * static_cast<double>(piece);
    to[axis] = from[axis] + step;
    visit(Box::between(from, to));
  }
}

}  // namespace jumplab
