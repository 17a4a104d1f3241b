#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "files/storage/library.h"

namespace jumplab {

// A level of a map, a room of a level file, or a level file that has no rooms.
struct Room {
  std::string name;
  Origin origin;  // That opens it, or the world around it.
  std::shared_ptr<const Terrain> terrain;
  // What its map leads to and could not be taken, so that a verdict may be wrong.
  std::vector<std::string> omissions;
};

struct LoadedRooms {
  std::vector<Room> rooms;

  std::set<std::string> names;  // By which the parts of a map can be given a role.
};

// All in one file, or only the level that the reference names. `linked` gets the other files that
// it looked at, even if it throws. Each note of the import is one warning, for however many rooms.
LoadedRooms load_rooms(const Reference& reference, std::vector<FileStamp>* linked = nullptr);
std::vector<Room> rooms_in(const LoadedLevel& level);

}  // namespace jumplab
