#pragma once

#include <optional>
#include <vector>

#include "physics/level/level.h"
#include "physics/level/thing_table.h"

namespace jumplab {

// Everything in a level as one kind of value, for code that treats it all alike.

struct ThingId {
  ThingKind kind{};
  std::size_t index = 0;

  bool operator==(const ThingId&) const = default;
  bool operator<(const ThingId& other) const {
    return kind != other.kind ? kind < other.kind : index < other.index;
  }
};

// The coordinates that a file states of a thing.
using Footprint = std::variant<Rect, Circle, Polygon, Vec2>;

struct Thing {
  ThingKind kind{};
  ThingBodies::Any body;

  // With the usual values for all else.
  static Thing at(ThingKind kind, const Footprint& footprint);

  Footprint footprint() const;
  // Throws if its kind cannot have that shape.
  void set_footprint(const Footprint& footprint);
  Thing moved(Vec2 by) const;
  Box extent() const;  // Of its footprint.
  // The same, but a point has the size that it is played and drawn at.
  Box box(const Level& level) const;

  bool operator==(const Thing&) const = default;
};

std::size_t count_of(ThingKind kind, const Level& level);
std::size_t count_things(const Level& level);
Thing thing_at(ThingId id, const Level& level);
// Around all the room that each can take up.
std::vector<Box> swept_boxes(ThingKind kind, const Level& level);

void replace_thing(ThingId id, const Thing& thing, Level& level);
// A spawn or a goal takes the place of the one there is.
ThingId add_thing(const Thing& thing, Level& level);
void move_all_things(Vec2 by, Level& level);
// The spawn stays.
void remove_things(const std::vector<ThingId>& in_order, Level& level);

template <typename Visit>
void for_each_thing_id(const Level& level, Visit&& visit) {
  for (const ThingKind kind : values_of<ThingKind>) {
    const std::size_t count = count_of(kind, level);
    for (std::size_t index = 0; index < count; ++index) visit(ThingId{kind, index});
  }
}

}  // namespace jumplab
