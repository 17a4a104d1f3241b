#include "files/maps/merge.h"

#include <algorithm>
#include <tuple>

namespace jumplab {

void merge_along(Axis axis, std::vector<Box>& boxes) {
  const Axis side = across(axis);
  std::ranges::sort(boxes, {}, [=](const Box& box) {
    return std::tuple(box.low(side), box.high(side), box.low(axis));
  });
  std::size_t kept = 0;
  for (const Box& box : boxes) {
    Box* const last = kept > 0 ? &boxes[kept - 1] : nullptr;
    if (last != nullptr && last->low(side) == box.low(side) && last->high(side) == box.high(side) &&
        box.low(axis) <= last->high(axis)) {
      *last = last->joined(box);
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

}  // namespace jumplab
