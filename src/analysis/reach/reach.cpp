#include "analysis/reach/reach.h"

#include <algorithm>

namespace jumplab {

const Jump* Reach::tightest() const {
  const Jump* found = nullptr;
  for (const std::size_t index : route) {
    if (jumps[index].presses > 0 && (found == nullptr || jumps[index].window < found->window)) {
      found = &jumps[index];
    }
  }
  return found;
}

Tape Reach::tape_of(std::size_t proof) const {
  Tape tape;
  for (Proof step = proof; step; step = steps[*step].after) {
    const std::vector<Stretch>& way = steps[*step].way;
    std::for_each(way.rbegin(), way.rend(), [&](const Stretch& stretch) {
      tape.lines.push_back({0, stretch});
    });
  }
  if (from) tape.lines.push_back({0, Change(PlacePlayer{*from, true})});
  std::reverse(tape.lines.begin(), tape.lines.end());
  return tape;
}

std::ptrdiff_t count_found(const std::vector<Reach::Proof>& proofs) {
  return std::ssize(proofs) -
         std::ranges::count_if(proofs, [](const Reach::Proof& proof) { return !proof; });
}

}  // namespace jumplab
