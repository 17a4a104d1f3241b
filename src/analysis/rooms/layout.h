#pragma once

#include <span>
#include <vector>

#include "physics/level/level.h"

// Rooms as levels of their own, and as parts of one world.

namespace jumplab {

struct PlacedRoom {
  Level level;
  Vec2 position;  // Of its top left corner, in the world.

  Box box() const { return level.bounds().moved(position); }
};

// Gives `room` a door for each stretch of its edge that is open on both sides, unless it has a door
// there already.
void add_openings(PlacedRoom& room, const PlacedRoom& neighbour);

// It lies at the top left corner of them all. The first spawn that is no guess is the world's.
// Several goals become doors.
PlacedRoom joined(std::span<const PlacedRoom> rooms);

// Each with the things that reach into it, and with its openings. A room without the spawn has the
// doubt `no_spawn`, and starts at a door.
std::vector<PlacedRoom> rooms_of(const Level& world);

}  // namespace jumplab
