#include "physics/geometry/box_index.h"

#include <algorithm>
#include <numeric>

namespace jumplab {
namespace {

struct Entry {
  Vec2 centre;
  std::uint32_t index = 0;
};

void split_at_median(std::span<Entry> entries) {
  Box spread = Box::around(entries.front().centre, {});
  for (const Entry& entry : entries) spread = spread.joined(Box::around(entry.centre, {}));
  const Axis axis = spread.width() > spread.height() ? Axis::x : Axis::y;
  std::nth_element(
      entries.begin(), entries.begin() + std::ssize(entries) / 2, entries.end(),
      [axis](const Entry& a, const Entry& b) { return a.centre[axis] < b.centre[axis]; });
}

}  // namespace

GridIndex::GridIndex(std::span<const Box> boxes, std::span<const std::uint32_t> names,
                     const Box& bounds, double small_side) {
  const double reach = 1.01 * small_side;  // The spare hundredth covers rounding.
  const auto corners_that_meet = [&](const Box& box) {
    return Box{box.left - reach, box.top - reach, box.right, box.bottom};
  };
  const auto count = static_cast<double>(boxes.size());
  grid_ =
      UniformGrid(corners_that_meet(bounds), small_side / 2, std::min(6 * count + 4096, 500'000.0));

  // Many large boxes on top of each other would take too much memory.
  double entries = 0;
  for (const Box& box : boxes) {
    entries += grid_.count_meeting(corners_that_meet(box));
  }
  if (entries > 12 * count + 4 * static_cast<double>(grid_.size())) return;

  const auto for_each_entry = [&](auto&& visit) {
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      grid_.for_each_meeting(corners_that_meet(boxes[box]),
                             [&](std::size_t column, std::size_t row) {
                               visit(row * grid_.columns() + column, names[box]);
                             });
    }
  };
  starts_.resize(grid_.size() + 1);
  for_each_entry([&](std::size_t cell, std::uint32_t) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  names_.resize(starts_.back());
  for_each_entry([&](std::size_t cell, std::uint32_t name) { names_[--starts_[cell]] = name; });
  small_side_ = small_side;
}

BoxIndex::BoxIndex(std::span<const Box> boxes, double small_side) {
  if (boxes.empty()) return;
  std::vector<Entry> entries;
  entries.reserve(boxes.size());
  for (const Box& box : boxes) {
    entries.push_back({box.centre(), static_cast<std::uint32_t>(entries.size())});
  }

  nodes_.reserve(2 * boxes.size() - 1);
  std::vector<std::span<Entry>> pending{entries};
  while (!pending.empty()) {
    const std::span<Entry> part = pending.back();
    pending.pop_back();
    const std::size_t subtree_size = 2 * part.size() - 1;
    const std::uint32_t first = part.front().index;
    nodes_.push_back(
        {boxes[first], static_cast<std::uint32_t>(nodes_.size() + subtree_size), first});
    if (part.size() == 1) continue;
    split_at_median(part);
    pending.push_back(part.subspan(part.size() / 2));
    pending.push_back(part.first(part.size() / 2));
  }

  // Children follow their parent, so going backward finds theirs already done.
  for (std::size_t at = nodes_.size(); at-- > 0;) {
    if (nodes_[at].after_subtree == at + 1) continue;
    const Node& first_child = nodes_[at + 1];
    nodes_[at].bounds = first_child.bounds.joined(nodes_[first_child.after_subtree].bounds);
  }

  if (small_side == 0) return;
  std::vector<std::uint32_t> leaves(boxes.size());
  for (std::uint32_t at = 0; at < nodes_.size(); ++at) {
    if (nodes_[at].after_subtree == at + 1) leaves[nodes_[at].box_index] = at;
  }
  grid_ = GridIndex(boxes, leaves, nodes_.front().bounds, small_side);
}

}  // namespace jumplab
