#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "physics/level/terrain.h"

// Rooms as levels of their own, and as parts of one world.

namespace jumplab {

struct PlacedRoom {
  Level level;
  Vec2 position;  // Of its top left corner, in the world.
  std::map<std::size_t, std::size_t>
      leads_to;  // The neighbour behind each door that is an opening.

  Box box() const { return level.bounds().moved(position); }
};

// Gives `room` a door for each stretch of its edge that is open on both sides, unless it has a door
// there already. It calls the neighbour by that index.
void add_openings(PlacedRoom& room, const PlacedRoom& neighbour, std::size_t index);

// It lies at the top left corner of them all. The first spawn that is no guess is the world's.
// Several goals become doors.
PlacedRoom joined(std::span<const PlacedRoom> rooms);

// Each with the things that reach into it, and with its openings. A room without the spawn has the
// doubt `no_spawn`, and starts at a door.
std::vector<PlacedRoom> rooms_of(const Level& world);

// Something of a map that had to be invented, such as a spring's strength.
struct Guess {
  enum class Kind {
    avoided,   // Ways keep clear of it.
    enemy,     // It stays in the way, though the game may let the player get rid of it.
    mechanic,  // The lab does not have it.
  };

  Box box;
  std::string text;
  Kind kind{};
};

// Rooms that the player can go between, and the terrain of them all.
struct Layout {
  struct Room {
    std::shared_ptr<const Terrain> terrain;  // Its own, with its doors, its goal and its spawn.
    Vec2 position;
    std::map<std::size_t, std::size_t> leads_to;
    std::vector<Guess> guesses;
    std::vector<std::string> missing;  // What its map leads to, and could not be read.

    const Level& level() const { return terrain->level(); }
    Box box() const { return level().bounds().moved(position); }
    bool has_spawn() const {
      return !level().doubts_include(Doubt::no_spawn) &&
             !level().doubts_include(Doubt::several_spawns);
    }
  };

  std::shared_ptr<const Terrain> terrain;
  std::vector<Room> rooms;

  // All that was guessed, and that ways keep clear of.
  std::vector<Box> avoided() const;

  // Of its rooms; or else it is the only one.
  static Layout of(const std::shared_ptr<const Terrain>& level);
  // Of a map's levels, by their positions in that map. As in a level by itself, an edge that has no
  // neighbour is a wall, or a fall.
  static Layout around(std::vector<Room> rooms);
};

}  // namespace jumplab
