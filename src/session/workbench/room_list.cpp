#include "session/workbench/room_list.h"

#include <algorithm>
#include <map>

#include "analysis/rooms/start_points.h"

namespace jumplab {
namespace {

// Whether more searching could not change it.
bool is_proved(const RoomVerdict& verdict) {
  return verdict.unknown != RoomVerdict::Unknown::guessed &&
         std::ranges::all_of(verdict.faults, [](const Fault& fault) {
           return !fault.search || fault.search->walled_off;
         });
}

// Before the jump that no longer lands or that came nearest, or else where the way at fault begins.
Vec2 place_to_watch(const JudgedRoom& judged, std::size_t index, const Tuning& tuning) {
  const Layout::Room& room = judged.room->placed();
  if (!judged.verdict || index >= judged.verdict->faults.size()) return room.level().spawn;
  const Fault& fault = judged.verdict->faults[index];
  if (fault.jump && fault.jump->from != the_start &&
      fault.space->surfaces.all().at(fault.jump->from).kind != Surface::Kind::mover &&
      room.box().contains(fault.jump->plan.start.player.position)) {
    return fault.jump->plan.start.player.position - room.position;
  }
  if (fault.kind == Fault::Kind::soft_lock) {
    return fault.errand.starts.front().player.position - room.position;
  }
  const Stage stage(room.terrain, tuning);
  if (fault.search && !fault.search->miss.empty() &&
      room.box().contains(fault.search->miss.front())) {
    const Box take_off = Box::around(fault.search->miss.front() - room.position, {});
    return safe_entry_point(take_off, room.level().bounds(), stage);
  }
  if (fault.errand.from.kind == Spot::Kind::spawn) return room.level().spawn;
  return safe_entry_point(fault.errand.from.box_in(room.level()), room.level().bounds(), stage);
}

}  // namespace

void RoomWorker::ask(const std::optional<RoomsQuery>& query, std::size_t first) {
  work_on(query, [this, first](const RoomsQuery& asked, IsStale is_stale) {
    return find_answer(asked, first, std::move(is_stale));
  });
}

Task<> RoomWorker::find_answer(RoomsQuery query, std::size_t first, IsStale is_stale) {
  co_await load_what_changed(query, is_stale);
  check_roles(query);
  const std::vector<Due> due = rooms_due(query, first);
  if (files_.size() == query.files.size()) publish_rooms(query.rules);
  // To give a room up takes far longer than to get through it, so all get a quick look first.
  for (const Depth depth : {Depth::quick, Depth::thorough}) {
    const SearchLimits limits{.cancelled = is_stale, .deepest = depth};
    co_await judge(query, due, limits);
  }
  const SearchLimits limits{.cancelled = is_stale};
  co_await find_progressions(query, due, limits);
  co_return co_await explain(query, due, limits);
}

RoomWorker::LoadedFile RoomWorker::load(const RoomsQuery::File& file) {
  Warnings shown_when_it_opens;
  LoadedFile loaded{.file = file};
  if (const auto* own = file.origin.file()) loaded.sources = {FileStamp::of(own->path)};
  try {
    LoadedRooms found = file.edited ? LoadedRooms{rooms_in({file.origin, file.edited})}
                                    : load_rooms(file.origin.reference(), &loaded.sources);
    loaded.names = std::move(found.names);
    for (Room& room : found.rooms) {
      loaded.rooms.push_back({std::make_shared<const Room>(std::move(room))});
    }
  } catch (const InputError& error) {
    loaded.problems = {error.what()};
  }
  return loaded;
}

Task<> RoomWorker::load_what_changed(const RoomsQuery& query, const IsStale& is_stale) {
  if (std::exchange(saves_seen_, query.saves_seen) != query.saves_seen) {
    std::erase_if(files_, [](const LoadedFile& loaded) {
      return !loaded.problems.empty() ||
             std::ranges::any_of(loaded.sources, [](const FileStamp& stamp) {
               return FileStamp::of(stamp.path) != stamp;
             });
    });
  }
  std::vector<LoadedFile> known = std::exchange(files_, {});
  for (const RoomsQuery::File& file : query.files) {
    const auto same = std::ranges::find(known, file, &LoadedFile::file);
    if (same != known.end()) {
      files_.push_back(std::move(*same));
    } else if (!is_stale()) {
      files_.push_back(load(file));
      co_await Pause();
    }
  }
  co_return Done();
}

void RoomWorker::check_roles(const RoomsQuery& query) {
  role_problems_.clear();
  if (query.project.empty() || files_.size() != query.files.size()) return;
  std::set<std::string> names;
  std::vector<ImportChoices::Named> named;
  for (const LoadedFile& loaded : files_) {
    if (!loaded.problems.empty()) return;  // It may be the one that has the name.
    names.insert(loaded.names.begin(), loaded.names.end());
    if (named.empty()) named = loaded.file.origin.import().named;
  }
  try {
    check_names(named, names, query.project, "roles.");
  } catch (const InputError& error) {
    role_problems_ = {error.what()};
  }
}

std::vector<RoomWorker::Due> RoomWorker::rooms_due(const RoomsQuery& query, std::size_t first) {
  std::vector<Due> due;
  for (LoadedFile& file : files_) {
    for (JudgedRoom& judged : file.rooms) {
      judged.is_stale = true;
      if (!query.rules.skips(judged.room->name)) {
        due.push_back({&judged, &file.judges[judged.room->layout]});
      }
    }
  }
  if (first < due.size()) {
    std::rotate(due.begin(), due.begin() + static_cast<std::ptrdiff_t>(first), due.end());
  }
  return due;
}

Task<> RoomWorker::judge(const RoomsQuery& query, const std::vector<Due>& due,
                         const SearchLimits& limits) {
  const bool is_thorough = limits.deepest == Depth::thorough;
  std::set<RoomJudge*> asked;
  for (const Due& next : due) {
    if (limits.is_cancelled()) break;
    if (is_thorough && is_proved(*next.judged->verdict)) continue;
    if (!asked.insert(next.judge).second) continue;
    const RoomJudge::OnVerdict show = [&](std::size_t index, const RoomVerdict& verdict) {
      const auto it = std::ranges::find_if(due, [&](const Due& one) {
        return one.judge == next.judge && one.judged->room->index == index;
      });
      if (it == due.end()) return;
      const bool is_sure = is_thorough || is_proved(verdict);
      *it->judged = {it->judged->room, std::make_shared<const RoomVerdict>(verdict),
                     !is_sure || query.rules.min_window.has_value(), it->judged->progression};
      publish_rooms(query.rules);
    };
    const RoomsQuestion question{next.judged->room->layout, query.tuning, default_seed,
                                 query.baseline, query.rules};
    co_await next.judge->judge(question, limits, show);
  }
  co_return Done();
}

Task<> RoomWorker::explain(const RoomsQuery& query, std::vector<Due> due,
                           const SearchLimits& limits) {
  std::stable_partition(due.begin(), due.end(),
                        [](const Due& one) { return one.judged->is_broken(); });
  for (const Due& next : due) {
    if (limits.is_cancelled()) break;
    JudgedRoom& judged = *next.judged;
    // After the mends, and before the windows: the next move of a slider will need it.
    if (!judged.is_broken()) {
      co_await next.judge->expect_comparison(query.baseline.value_or(query.tuning), limits);
    }
    if (limits.is_cancelled()) break;
    RoomVerdict verdict =
        co_await next.judge->explain(judged.room->index, *judged.verdict, true, limits);
    if (limits.is_cancelled()) break;
    judged = {judged.room, std::make_shared<const RoomVerdict>(std::move(verdict)), false,
              judged.progression};
    publish_rooms(query.rules);
  }
  co_return Done();
}

Task<> RoomWorker::find_progressions(const RoomsQuery& query, const std::vector<Due>& due,
                                     const SearchLimits& limits) {
  std::map<RoomJudge*, std::shared_ptr<const Progression>> found;
  for (const Due& next : due) {
    if (limits.is_cancelled() || next.judged->room->layout->terrain->flags().names().empty()) {
      continue;
    }
    if (!found.contains(next.judge)) {
      Progression progression = co_await next.judge->progression(limits);
      found[next.judge] = std::make_shared<const Progression>(std::move(progression));
    }
    if (!limits.is_cancelled()) next.judged->progression = found[next.judge];
  }
  if (!found.empty()) publish_rooms(query.rules);
  co_return Done();
}

void RoomWorker::publish_rooms(const RoomRules& rules) {
  RoomsAnswer answer{.problems = role_problems_};
  for (const LoadedFile& file : files_) {
    std::ranges::copy_if(file.rooms, std::back_inserter(answer.rooms),
                         [&](const JudgedRoom& judged) { return !rules.skips(judged.room->name); });
    answer.problems.insert(answer.problems.end(), file.problems.begin(), file.problems.end());
    answer.sources.insert(answer.sources.end(), file.sources.begin(), file.sources.end());
  }
  publish(std::make_shared<const RoomsAnswer>(std::move(answer)));
}

bool RoomsInPlay::has_somewhere_to_go() const {
  return std::ranges::any_of(
      rooms, [](const auto& room) { return room->level().goal || !room->level().doors.empty(); });
}

std::vector<RoomsQuestion> RoomsInPlay::questions(const Tuning& tuning) const {
  std::vector<RoomsQuestion> all;
  for (const std::shared_ptr<const Room>& room : rooms) {
    if (std::ranges::count(all, room->layout, &RoomsQuestion::layout) > 0) continue;
    all.push_back({room->layout, tuning, default_seed, std::nullopt, rules});
  }
  return all;
}

std::string RoomsInPlay::name_of(const RoomId& id) const {
  const auto room = std::ranges::find_if(rooms, [&](const auto& one) {
    return RoomId{one->layout, one->index} == id;
  });
  return room != rooms.end() ? (*room)->name : id.room().level().name;
}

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
  find_rooms_in_play(query);
}

void RoomList::find_rooms_in_play(const std::optional<RoomsQuery>& query) {
  const LevelDraft& open = bench_->document().levels().open();
  if (has_any()) {
    in_play_ = {{}, query ? query->rules : RoomRules()};
    for (const JudgedRoom& judged : query ? rooms() : std::span<JudgedRoom>()) {
      in_play_.rooms.push_back(judged.room);
    }
  } else if (in_play_.rooms.size() != 1 ||
             in_play_.rooms.front()->layout->terrain != open.current) {
    in_play_ = {{std::make_shared<const Room>(rooms_in({open.origin(), open.current}).front())}};
  }
}

std::optional<RoomList::Location> RoomList::shown_in_play() const {
  const std::optional<Location> location = has_any() ? shown() : Location();
  return location && location->room < in_play_.rooms.size() ? location : std::nullopt;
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
    if (rooms()[location.room].room->level().bounds().contains(player - location.corner)) {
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
    const std::string& name = room.level().name;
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
