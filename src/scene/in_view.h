#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/box_index.h"

namespace jumplab {

// The things that meet `view`, in the order of their file, so that overlapping ones never flicker.
inline std::vector<std::uint32_t> in_view(const BoxIndex& index, const Box& view) {
  std::vector<std::uint32_t> found;
  index.for_each_meeting(view, [&](std::uint32_t thing, const Box&) { found.push_back(thing); });
  std::ranges::sort(found);
  return found;
}

}  // namespace jumplab
