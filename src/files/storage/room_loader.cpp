#include "files/storage/room_loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/rooms/layout.h"
#include "files/maps/import.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

LoadedRooms load_rooms_of_map(const Path& path, const Reference& reference,
                              std::vector<FileStamp>* linked) {
  const ImportChoices& choices = reference.import;
  LoadedMap loaded = load_map(path, choices, reference.named_at, linked);
  const Map& map = loaded.map;
  LoadedRooms found{{}, names_in(map)};
  const std::size_t named = map.level_named(choices.level);
  std::map<std::string, std::vector<std::string>> rooms_by_note;
  Importer importer(map, choices);
  for (std::size_t index = 0; index < map.levels.size(); ++index) {
    if (!choices.level.empty() && index != named) continue;
    const MapLevel& level = map.levels[index];
    Import import = importer.room(index);
    Room room{level.own_name.empty() ? path.stem().string() : level.own_name,
              Origin::File{path, choices}, std::make_shared<const Terrain>(std::move(import.level)),
              map.notes};
    room.origin.file()->import.level = level.name;
    for (const std::string& note : import.notes) rooms_by_note[note].push_back(room.name);
    found.rooms.push_back(std::move(room));
  }
  for (const auto& [note, rooms] : rooms_by_note) {
    const std::string where =
        rooms.size() == 1 ? rooms.front() : fmt::format("in {} rooms", rooms.size());
    warn({path.string(), 0, rooms.size() == found.rooms.size() ? "" : where}, note);
  }
  return found;
}

}  // namespace

LoadedRooms load_rooms(const Reference& reference, std::vector<FileStamp>* linked) {
  const Path path = reference.folder / reference.name;
  if (is_map(path) && !reference.embedded.text) return load_rooms_of_map(path, reference, linked);
  // Options for the maps among several files are no mistake.
  Reference plain = reference;
  if (plain.import.is_shared) plain.import = {};
  const LoadedLevel level = load_level(plain);
  LoadedRooms found{rooms_in(level)};
  const auto has_goal = [](const Room& room) { return room.terrain->level().goal.has_value(); };
  if (level.level().goal && std::ranges::none_of(found.rooms, has_goal)) {
    warn({level.origin.source()}, "the goal lies in none of the rooms, so it is not judged");
  }
  return found;
}

std::vector<Room> rooms_in(const LoadedLevel& level) {
  if (level.level().rooms.empty()) {
    return {Room{Path(level.origin.name()).stem().string(), level.origin, level.terrain}};
  }
  std::vector<Room> rooms;
  for (PlacedRoom& part : rooms_of(level.level())) {
    Room room{part.level.name, level.origin};
    if (room.name.empty()) room.name = fmt::format("Room {}", rooms.size() + 1);
    room.terrain = std::make_shared<const Terrain>(std::move(part.level));
    rooms.push_back(std::move(room));
  }
  return rooms;
}

}  // namespace jumplab
