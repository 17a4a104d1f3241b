#include "files/storage/room_loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/rooms/layout.h"
#include "files/maps/import.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

using RoomsByLevel = std::map<std::size_t, Layout::Room>;

// A map's only spawn and its only goal belong to one game, even if no opening joins them.
std::vector<std::size_t> ends_of_the_game(const RoomsByLevel& rooms, const Map& map) {
  std::vector<std::size_t> spawns;
  std::vector<std::size_t> goals;
  for (const auto& [index, room] : rooms) {
    if (room.has_spawn()) spawns.push_back(index);
    if (room.level().goal) goals.push_back(index);
  }
  if (spawns.size() != 1 || goals.size() != 1 || rooms.at(goals[0]).leads_to.empty() ||
      map.levels[spawns[0]].plane != map.levels[goals[0]].plane) {
    return {};
  }
  return {spawns[0], goals[0]};
}

// Puts `first`, and all that openings join to it, into one layout.
void lay_out(std::size_t first, const RoomsByLevel& all, const std::vector<std::size_t>& ends,
             std::map<std::size_t, Room>& listed) {
  std::vector<std::size_t> members{first};
  const auto place_of = [&](std::size_t level) {
    if (std::ranges::count(members, level) == 0) members.push_back(level);
    return static_cast<std::size_t>(std::ranges::find(members, level) - members.begin());
  };
  std::vector<Layout::Room> rooms;
  while (rooms.size() < members.size()) {
    const std::size_t level = members[rooms.size()];
    if (std::ranges::count(ends, level) > 0) std::ranges::for_each(ends, place_of);
    Layout::Room& room = rooms.emplace_back(all.at(level));
    // A neighbour's only door may have become its goal.
    std::erase_if(room.leads_to,
                  [&](const auto& door) { return all.at(door.second).leads_to.empty(); });
    for (auto& [door, behind] : room.leads_to) behind = place_of(behind);
  }
  const auto layout = std::make_shared<const Layout>(Layout::around(std::move(rooms)));
  for (std::size_t index = 0; index < members.size(); ++index) {
    const auto room = listed.find(members[index]);
    if (room != listed.end()) {
      std::tie(room->second.layout, room->second.index) = std::tie(layout, index);
    }
  }
}

// Its things have other indexes than in the world, so it has no attachments.
SharedArt art_of_room(const SharedArt& world, const Box& room) {
  if (!world) return nullptr;
  Art art{.is_outdated = world->is_outdated};
  for (const Art::Room& one : world->rooms) {
    if (one.bounds.overlaps(room)) {
      art.rooms.push_back(
          {one.drawing, one.shift - room.top_left(), one.bounds.moved(Vec2{} - room.top_left())});
    }
  }
  return std::make_shared<const Art>(std::move(art));
}

LoadedRooms load_rooms_of_map(const Path& path, const Reference& reference,
                              std::vector<FileStamp>* linked) {
  const ImportChoices& choices = reference.import;
  LoadedMap loaded = load_map(path, choices, reference.named_at, linked);
  const Map& map = loaded.map;
  const std::size_t named = map.level_named(choices.level);
  std::map<std::string, std::vector<std::string>> rooms_by_note;
  Importer importer(map, choices);
  RoomsByLevel all;
  std::map<std::size_t, Room> listed;
  for (std::size_t index = 0; index < map.levels.size(); ++index) {
    const MapLevel& level = map.levels[index];
    const bool is_listed = choices.level.empty() || index == named;
    if (level.failure && !is_listed) continue;
    Import import = importer.room(index);
    all[index] = {std::make_shared<const Terrain>(std::move(import.level)), import.position,
                  std::move(import.leads_to), std::move(import.guesses), map.missing};
    if (!is_listed) continue;
    Room& room =
        listed[index] = {.name = level.own_name.empty() ? path.stem().string() : level.own_name,
                         .origin = Origin::File{path, choices},
                         .ignored = ignored_in(level, map, importer.reading()),
                         .art = std::make_shared<const Art>(std::move(import.art))};
    room.origin.file()->import.level = level.name;
    for (const std::string& note : import.notes) rooms_by_note[note].push_back(room.name);
  }

  LoadedRooms found{{}, names_in(map)};
  const std::vector<std::size_t> ends = ends_of_the_game(all, map);
  for (const auto& [index, room] : listed) {
    if (!room.layout) lay_out(index, all, ends, listed);
    found.rooms.push_back(room);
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
  return {rooms_in(load_level(plain))};
}

std::vector<Room> rooms_in(const LoadedLevel& level) {
  const auto layout = std::make_shared<const Layout>(Layout::of(level.terrain));
  if (level.level().rooms.empty()) {
    return {{Path(level.origin.name()).stem().string(), level.origin, layout, 0, {}, level.art}};
  }
  std::vector<Room> rooms;
  for (const Layout::Room& room : layout->rooms) {
    const std::string& name = room.level().name;
    rooms.push_back({name.empty() ? fmt::format("Room {}", rooms.size() + 1) : name,
                     level.origin,
                     layout,
                     rooms.size(),
                     {},
                     art_of_room(level.art, room.box())});
  }
  const auto has_goal = [](const Room& room) { return room.level().goal.has_value(); };
  if (level.level().goal && std::ranges::none_of(rooms, has_goal)) {
    rooms.push_back({"The goal outside the rooms", level.origin,
                     std::make_shared<const Layout>(Layout{level.terrain, {{level.terrain}}})});
  }
  return rooms;
}

}  // namespace jumplab
