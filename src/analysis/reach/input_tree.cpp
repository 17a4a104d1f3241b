#include "analysis/reach/input_tree.h"

#include <algorithm>

namespace jumplab {

std::vector<Stretch> InputTree::between(Id from, Id to) const {
  std::vector<Stretch> stretches;
  for (Id at = to; at != from && at != root; at = nodes_[at].parent) {
    if (nodes_[at].ticks > 0) stretches.push_back({nodes_[at].ticks, nodes_[at].input});
  }
  std::reverse(stretches.begin(), stretches.end());
  return stretches;
}

}  // namespace jumplab
