#pragma once

#include <optional>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/rooms/layout.h"

// What to search for in one room. All positions are the layout's.

namespace jumplab {

// Where a way through a room starts or ends.
struct Spot {
  // A pickup has a flag. Coins that something waits for are counted on after the level's own.
  enum class Kind { spawn, door, goal, coin, pickup };

  Kind kind{};
  std::size_t index = 0;

  Box box_in(const Level& level) const;
  auto operator<=>(const Spot&) const = default;  // NOLINT(modernize-use-nullptr)
};

inline constexpr Spot spawn_spot{Spot::Kind::spawn};
inline constexpr Spot goal_spot{Spot::Kind::goal};

std::vector<Spot> spots_of(Spot::Kind kind, std::size_t count);
// Its doors and its goal.
std::vector<Spot> exits_of(const Level& room);
std::optional<std::size_t> room_behind(Spot spot, const Layout::Room& room);

// A way there ends on a surface, and not at a touch.
inline bool ends_in_safety(Spot spot, const Layout::Room& room) {
  return spot.kind == Spot::Kind::pickup || room_behind(spot, room);
}

// As the layout numbers it.
FlagId flag_of(Spot pickup, const Layout::Room& room, const Layout& layout);
// Those that one who has `flags` could still take.
std::vector<Spot> pickups_left(const Layout::Room& room, const Layout& layout, const Flags& flags);

// The player's flags, and a mark for each ability that a later one has overruled.
Flags inventory_of(const LevelState& state, const Terrain& terrain);

// Of that, those that can make a difference in or near that room.
Flags bearing_on(const Box& room, const LevelState& state, const Terrain& terrain);

// Some spots of one room, and where to look for ways to them from.
struct Errand {
  std::size_t room = 0;
  Spot from;
  std::vector<Spot> to;
  bool any_will_do = false;
  std::vector<Solo> starts;
  bool takes_nothing = false;  // On the way to an exit, so that it shows what the exit needs.
  bool stays_near = false;     // Else a longer search may go through the neighbours.

  // A door into a neighbour counts once the player has come to the goal, or to safety wholly beyond
  // it. The ways keep clear of all that was guessed.
  SearchProblem problem(const Layout& layout, const Stage& stage, Depth depth) const;
};

}  // namespace jumplab
