#include "session/workbench/room_worker.h"

#include <algorithm>

namespace jumplab {

void RoomWorker::ask(const std::optional<RoomsQuery>& query, std::size_t first) {
  work_on(query, [this, first](const RoomsQuery& asked, IsStale is_stale) {
    return find_answer(asked, first, std::move(is_stale));
  });
}

Task<> RoomWorker::find_answer(RoomsQuery query, std::size_t first, IsStale is_stale) {
  co_await load_what_changed(query, is_stale);
  check_roles(query);
  co_return co_await judge(query, first, is_stale);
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
      loaded.entries.push_back({{std::make_shared<const Room>(std::move(room))}});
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

Task<> RoomWorker::judge(const RoomsQuery& query, std::size_t first, const IsStale& is_stale) {
  std::vector<Entry*> entries;
  for (LoadedFile& file : files_) {
    for (Entry& entry : file.entries) {
      entry.judged.is_stale = true;
      entries.push_back(&entry);
    }
  }
  if (files_.size() == query.files.size()) publish_rooms();
  for (std::size_t done = 0; done < entries.size() && !is_stale(); ++done) {
    Entry& entry = *entries[(first + done) % entries.size()];
    const RoomQuestion question{Start{entry.judged.room->terrain, query.tuning}, query.baseline,
                                query.rules};
    const ReachOptions options{.cancelled = is_stale};
    RoomVerdict verdict = co_await entry.checker.check(question, options);
    if (is_stale()) break;

    entry.judged = {entry.judged.room, std::make_shared<const RoomVerdict>(std::move(verdict)),
                    false};
    publish_rooms();
  }
  co_return Done();
}

void RoomWorker::publish_rooms() {
  RoomsAnswer answer{.problems = role_problems_};
  for (const LoadedFile& file : files_) {
    for (const Entry& entry : file.entries) answer.rooms.push_back(entry.judged);
    answer.problems.insert(answer.problems.end(), file.problems.begin(), file.problems.end());
    answer.sources.insert(answer.sources.end(), file.sources.begin(), file.sources.end());
  }
  publish(std::make_shared<const RoomsAnswer>(std::move(answer)));
}

}  // namespace jumplab
