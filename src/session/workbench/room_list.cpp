#include "session/workbench/room_list.h"

#include <algorithm>
#include <map>

#include "analysis/rooms/start_points.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

// Where the way at fault begins, or the jump on it that no longer lands.
Vec2 place_to_watch(const JudgedRoom& judged, std::size_t index, const Tuning& tuning) {
  const Level& room = judged.room->terrain->level();
  if (!judged.verdict || index >= judged.verdict->faults.size()) return room.spawn;
  const Fault& fault = judged.verdict->faults[index];
  if (fault.jump &&
      fault.course->surfaces.all().at(fault.jump->from).kind != Surface::Kind::mover) {
    return fault.jump->plan.start.player.position;
  }
  if (!fault.from || fault.from->kind == Spot::Kind::spawn) return room.spawn;
  return entry_point(fault.from->box_in(room), Stage(judged.room->terrain, tuning));
}

}  // namespace

bool RoomList::has_any() const {
  const LevelDraft& open = bench_->document().levels().open();
  return project_->open() != nullptr || open.saved.levels_in_file > 1 ||
         !open.current->level().rooms.empty();
}

void RoomList::follow(bool wanted) {
  const Document& document = bench_->document();
  std::optional<RoomsQuery> query;
  if (wanted && has_any()) {
    const LoadedProject* const project = project_->open();
    query = RoomsQuery{files(), saves_seen_, document.tuning(), document.tunings().baseline()};
    if (project != nullptr) {
      query->rules = project->project.rules;
      query->project = project->path().filename().string();
    }
  }
  worker_.ask(query, shown().value_or(Location{}).room);

  const std::shared_ptr<const RoomsAnswer> latest = worker_.answer();
  const bool is_new = latest && std::exchange(answer_, latest) != latest;
  if (is_new || located_in_ != document.levels().open().current) locate_rooms();
}

bool RoomList::look() {
  const auto changed = std::ranges::count_if(
      answer_->sources, [&](const FileStamp& source) { return watch_.has_changed_from(source); });
  if (changed > 0) ++saves_seen_;
  return changed > 0;
}

std::optional<RoomList::Location> RoomList::shown() const {
  if (located_in_ && located_in_->level().rooms.empty() && !in_open_level_.empty()) {
    return in_open_level_.front();
  }
  const Simulation& simulation = bench_->simulation();
  const Vec2 player = simulation.player().box(simulation.stage()).centre();
  for (const Location& location : in_open_level_) {
    if (rooms()[location.room].room->terrain->level().bounds().contains(player - location.corner)) {
      return location;
    }
  }
  return std::nullopt;
}

bool RoomList::visit(std::size_t room, std::size_t fault) {
  const JudgedRoom judged = rooms()[room];
  return bench_->attempt([&](Document& document) {
    if (!corner_of(room)) {
      if (document.levels().open().modified()) {
        bench_->messages.tell("Your unsaved level is kept at the foot of the Level menu.");
      }
      document.open_level(load_level(judged.room->origin.reference()));
      bench_->start_level();
      locate_rooms();
    }
    if (bench_->mode().editing()) return;
    const Vec2 place = place_to_watch(judged, fault, document.tuning());
    bench_->apply(PlacePlayer{corner_of(room).value_or(Vec2{}) + place, true});
  });
}

std::vector<RoomsQuery::File> RoomList::files() const {
  const LevelDraft& open = bench_->document().levels().open();
  const bool is_edited =
      open.origin().map() == nullptr && (open.modified() || project_->open() == nullptr);
  std::vector<RoomsQuery::File> files;
  const auto add = [&](Origin origin) {
    if (Origin::File* const file = origin.file()) {
      file->import.level.clear();
      // The same file is then the same query, however its path was written.
      if (project_->open() == nullptr) file->path = full_path(file->path);
    }
    const bool stands_in = is_edited && origin.is_same_file(open.origin());
    files.push_back({std::move(origin), stands_in ? open.current : nullptr});
  };
  if (project_->open() == nullptr) {
    add(open.origin());
  } else {
    for (const LoadedProject::Member& member : project_->open()->members) add(member.origin);
  }
  return files;
}

void RoomList::locate_rooms() {
  const LevelDraft& open = bench_->document().levels().open();
  located_in_ = open.current;
  in_open_level_.clear();
  const Level& level = open.current->level();
  std::multimap<std::string, Vec2> corners;  // Rooms of one name are taken in their order.
  for (const NamedArea& room : level.rooms) corners.emplace(room.name, room.rect.box().top_left());
  for (std::size_t index = 0; index < rooms().size(); ++index) {
    const Room& room = *rooms()[index].room;
    if (!room.origin.is_same_file(open.origin())) continue;
    const std::string& name = room.terrain->level().name;
    if (level.rooms.empty() && (open.saved.levels_in_file == 1 || name == level.name)) {
      in_open_level_.push_back({index});
    }
    if (!corners.contains(name)) continue;
    in_open_level_.push_back({index, corners.extract(corners.lower_bound(name)).mapped()});
  }
}

std::optional<Vec2> RoomList::corner_of(std::size_t room) const {
  const auto found = std::ranges::find(in_open_level_, room, &Location::room);
  return found == in_open_level_.end() ? std::nullopt : std::optional(found->corner);
}

}  // namespace jumplab
