#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "physics/level/level.h"

// Everything in a level as one kind of value, for code that treats it all alike.
namespace jumplab {

// In the order that they lie on top of each other.
enum class ThingKind {
  solid,
  one_way,
  mover,
  pit,
  hazard,
  goal,
  balls,
  checkpoint,
  coin,
  sign,
  station,
  spawn
};
inline constexpr auto thing_kind_names =
    std::to_array<std::string_view>({"Solid", "One-way", "Mover", "Pit", "Hazard", "Goal", "Balls",
                                     "Checkpoint", "Coin", "Sign", "Station", "Spawn"});

struct ThingId {
  ThingKind kind{};
  std::size_t index = 0;

  bool operator==(const ThingId&) const = default;
  bool operator<(const ThingId& other) const {
    return kind != other.kind ? kind < other.kind : index < other.index;
  }
};

struct Thing {
  using Body = std::variant<Rect, Circle, Polygon, Mover, Vec2, Sign, Station, BallGroup>;

  ThingKind kind{};
  Body body;

  Thing moved(Vec2 by) const;
  // The coordinates that a file states of it.
  Box extent() const;
  bool operator==(const Thing&) const = default;
};

std::size_t count_of(ThingKind kind, const Level& level);
std::size_t count_things(const Level& level);
Thing thing_at(ThingId id, const Level& level);
void replace_thing(ThingId id, const Thing& thing, Level& level);
// A spawn or a goal takes the place of the one there is.
ThingId add_thing(const Thing& thing, Level& level);
// The spawn stays.
void remove_things(const std::vector<ThingId>& in_order, Level& level);

template <typename Visit>
void for_each_thing_id(const Level& level, Visit&& visit) {
  for (std::size_t kind = 0; kind < thing_kind_names.size(); ++kind) {
    const std::size_t count = count_of(static_cast<ThingKind>(kind), level);
    for (std::size_t index = 0; index < count; ++index) {
      visit(ThingId{static_cast<ThingKind>(kind), index});
    }
  }
}

}  // namespace jumplab
