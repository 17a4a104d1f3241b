#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "files/storage/library.h"

namespace jumplab {

// A level of a map, a room of a level file, or a level file that has no rooms.
struct Room {
  std::string name;
  Origin origin;  // That opens it, or the world around it.
  std::shared_ptr<const Terrain> terrain;
};

struct LoadedRooms {
  std::vector<Room> rooms;
  std::vector<FileStamp> sources;
  Notes notes;                  // Each is said once, however many rooms it is true of.
  std::set<std::string> names;  // By which the parts of a map can be given a role.
};

// All in one file, or only the level that the reference names.
LoadedRooms load_rooms(const Reference& reference);
std::vector<Room> rooms_in(const LoadedLevel& level);

// Throws if a role is given to a name that none of the files has.
void check_shared_names(std::span<const LoadedRooms> files, const ImportChoices& shared,
                        const std::string& source);

}  // namespace jumplab
