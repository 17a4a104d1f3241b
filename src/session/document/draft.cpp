#include "session/document/draft.h"

#include <algorithm>
#include <utility>

#include "files/formats/level_file.h"
#include "session/project/project.h"

namespace jumplab {

std::string keys_that_differ(const Tuning& a, const Tuning& b) {
  constexpr int most_named = 3;
  std::string keys;
  int count = 0;
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(a) == parameter.get(b) || ++count > most_named) continue;
    keys.append(keys.empty() ? "" : ", ").append(parameter.key);
  }
  return count > most_named ? keys + " and " + std::to_string(count - most_named) + " more" : keys;
}

Tuning merged_with(const TuningDraft& draft, const Tuning& theirs, Winner winner) {
  Tuning merged = draft.current;
  for (const Parameter& parameter : parameters()) {
    const Value before = parameter.get(draft.saved_value());
    if (parameter.get(theirs) != before &&
        (winner == Winner::theirs || parameter.get(merged) == before)) {
      parameter.set(merged, parameter.get(theirs));
    }
  }
  return merged;
}

LoadedTuning Codec<Tuning>::load_again(const TuningDraft& draft) {
  return load_tuning(draft.origin().reference());
}

std::string Codec<Tuning>::write(const Tuning& tuning) {
  return write_tuning({tuning});
}

LoadedTuning Codec<Tuning>::read(const std::string& text, const Origin& origin,
                                 const std::string& source) {
  return {origin, read_tuning(text, source, find_preset), text};
}

LoadedLevel Codec<SharedLevel>::load_again(const LevelDraft& draft) {
  LoadedLevel on_disk = load_level(draft.origin().reference());
  // Levels are compared by their address, so an equal one must be the same one.
  for (const SharedLevel& known : {draft.current, draft.saved.terrain}) {
    if (known && on_disk.level() == known->level()) on_disk.terrain = known;
  }
  for (const std::string& note : on_disk.notes) {
    if (std::ranges::count(draft.saved.notes, note) == 0) warn({on_disk.origin.name()}, note);
  }
  return on_disk;
}

std::string Codec<SharedLevel>::write(const SharedLevel& level) {
  return write_level(level->level());
}

LoadedLevel Codec<SharedLevel>::read(const std::string& text, const Origin& origin,
                                     const std::string& source) {
  return {origin, std::make_shared<const Terrain>(read_level(text, source))};
}

LoadedProject Codec<Project>::load_again(const ProjectDraft& draft) {
  return load_project(draft.saved.path());
}

std::string Codec<Project>::write(const Project& project) {
  return write_project(project);
}

LoadedProject Codec<Project>::read(const std::string& text, const Origin& origin,
                                   const std::string& source) {
  return with_what_is_found({origin, read_project(text, source)});
}

const TuningDraft* Tunings::in(Slot slot) const {
  if (slot == open_slot_) return &open_;
  return other_ ? &*other_ : nullptr;
}

bool Tunings::any_unsaved() const {
  return open_.modified() || (other_ && other_->modified()) || !set_aside_.empty();
}

std::optional<Tuning> Tunings::baseline() const {
  const Tuning& tuning = other_ ? other_->current : open_.saved.file.tuning;
  return tuning == open_.current ? std::nullopt : std::optional(tuning);
}

bool Tunings::has_own_file(Slot slot) const {
  const Origin::File* const file = in(slot)->origin().file();
  return file != nullptr && (slot == Slot::a || !in(Slot::a)->origin().is_file(file->path));
}

void Tunings::put(Slot slot, TuningDraft draft) {
  std::erase_if(set_aside_, [&](const TuningDraft& kept) {
    return kept.current == draft.current && kept.origin() == draft.origin();
  });
  if (slot == open_slot_) return put_aside(std::exchange(open_, std::move(draft)));
  if (auto old = std::exchange(other_, std::move(draft))) put_aside(std::move(*old));
}

void Tunings::put_aside(TuningDraft draft) {
  const auto holds_it = [&](const TuningDraft& kept) { return kept.current == draft.current; };
  const bool is_a_copy =
      holds_it(open_) || (other_ && holds_it(*other_)) || std::ranges::any_of(set_aside_, holds_it);
  if (draft.modified() && !is_a_copy) set_aside_.push_back(std::move(draft));
}

TuningDraft Tunings::take_set_aside(std::size_t index) {
  TuningDraft taken = std::move(set_aside_.at(index));
  set_aside_.erase(set_aside_.begin() + static_cast<std::ptrdiff_t>(index));
  return taken;
}

void Tunings::swap() {
  if (!other_) other_ = open_;
  std::swap(open_, *other_);
  open_slot_ = other_than(open_slot_);
}

void Tunings::stop_comparing() {
  open_slot_ = Slot::a;
  if (auto old = std::exchange(other_, std::nullopt)) put_aside(std::move(*old));
}

void Tunings::rebase(const LoadedTuning& on_disk) {
  const auto rebase_one = [&](TuningDraft& draft) {
    if (draft.origin().is_file(on_disk.origin.source())) draft.saved = on_disk;
  };
  rebase_one(open_);
  if (other_) rebase_one(*other_);
  std::ranges::for_each(set_aside_, rebase_one);
  std::erase_if(set_aside_, [](const TuningDraft& draft) { return !draft.modified(); });
}

void Tunings::rebase(Slot slot, const Origin& from, const LoadedTuning& on_disk) {
  if (in(slot) != nullptr && in(slot)->origin() == from) {
    (slot == open_slot_ ? open_ : *other_).saved = on_disk;
  }
  rebase(on_disk);
}

bool Levels::open_had(const SharedLevel& terrain) const {
  return std::ranges::any_of(versions_, [&](const Version& version) {
    return version.owner == open_index_ && version.terrain.lock() == terrain;
  });
}

void Levels::add(LevelDraft draft) {
  open_index_ = drafts_.size();
  versions_.push_back({draft.current, open_index_});
  drafts_.push_back(std::move(draft));
}

void Levels::select_owner_of(const SharedLevel& terrain) {
  if (terrain == open().current) return;
  for (const Version& version : versions_) {
    if (version.terrain.lock() == terrain) return select(version.owner);
  }
  add({{Origin::Unsaved{terrain->level().name}, terrain}, terrain});  // From a replay.
}

void Levels::edit(SharedLevel terrain) {
  versions_.push_back({terrain, open_index_});
  drafts_[open_index_].current = std::move(terrain);
  std::erase_if(versions_, [](const Version& version) { return version.terrain.expired(); });
}

}  // namespace jumplab
