#pragma once

#include <cstdint>
#include <vector>

#include "analysis/trace/tape.h"

namespace jumplab {

// Every way that a search has gone from one place, as a tree of stretches of input.
class InputTree {
 public:
  using Id = std::uint32_t;
  static constexpr Id root = 0;

  Id add(Id after, const Input& input, Ticks ticks) {
    nodes_.push_back({input, after, ticks});
    return static_cast<Id>(nodes_.size() - 1);
  }

  // `from` must be on the way to `to`.
  std::vector<Stretch> between(Id from, Id to) const;

 private:
  struct Node {
    Input input;
    Id parent = 0;
    Ticks ticks = 0;
  };

  std::vector<Node> nodes_{{}};
};

}  // namespace jumplab
