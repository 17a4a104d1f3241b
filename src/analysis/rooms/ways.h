#pragma once

#include <memory>
#include <vector>

#include "analysis/reach/reach.h"

namespace jumplab {

// Where a way through a room starts or ends.
struct Spot {
  enum class Kind { spawn, door, goal, coin };

  Kind kind{};
  std::size_t index = 0;

  Box box_in(const Level& level) const;
  bool operator==(const Spot&) const = default;
};

struct Way {
  enum class Finding { found, not_found, unknown };  // The last if the search was cut short.

  Spot from;
  Spot to;
  Finding finding{};
  std::vector<Jump> route;               // The most forgiving. A walk or a coin has none.
  std::shared_ptr<const Course> course;  // Of the route.
  std::vector<Box> surfaces_reached;     // Only if it was not found.

  bool is_found() const { return finding == Finding::found; }
  const Jump* tightest() const;
};

// What a tuning allows in one room: from the spawn and from each door, to the goal and each door.
struct RoomWays {
  static constexpr std::size_t most_doors = 64;  // With more, nothing is searched.

  std::shared_ptr<const Terrain> terrain;
  std::vector<Spot> starts;  // A spawn that is a guess is none of them.
  std::vector<Way> ways;
};

enum class Coins { ignored, searched };

// Of the options, `from` is not used, and the budget is that of each search.
Task<RoomWays> find_ways(Start room, Coins coins, ReachOptions options = {});

}  // namespace jumplab
