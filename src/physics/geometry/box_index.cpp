#include "physics/geometry/box_index.h"

#include <algorithm>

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
