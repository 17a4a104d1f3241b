#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "analysis/rooms/layout.h"
#include "files/storage/library.h"

namespace jumplab {

// A level of a map, a room of a level file, or a level file that has no rooms.
struct Room {
  std::string name;
  Origin origin;  // That opens it, or the world around it.
  std::shared_ptr<const Layout> layout;
  std::size_t index = 0;             // In the layout.
  std::vector<std::string> ignored;  // What its map has and the lab left out, as in "8 Gate".
  SharedArt art;

  const Layout::Room& placed() const { return layout->rooms[index]; }
  const Level& level() const { return placed().level(); }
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
