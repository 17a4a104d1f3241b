#include "session/document/document.h"

#include <algorithm>
#include <utility>

#include "files/storage/savers.h"
#include "physics/level/things.h"

namespace jumplab {

// What is on disk cannot be undone, so every state in the history must learn of it.
template <typename Change>
void Document::change_tunings_throughout(Change&& change) {
  change(tunings_);
  undo_.for_each_state([&](State& state) {
    if (auto* const tunings = std::get_if<Tunings>(&state)) change(*tunings);
  });
  ++revision_;
}

Document::Document(const Setup& setup)
    : levels_(setup.level),
      tunings_({setup.tuning, setup.tuning_with_settings()}),
      tuning_chosen_(setup.tuning_chosen) {}

bool Document::has_unsaved_work() const {
  return tunings_.any_unsaved() || std::ranges::any_of(levels_.all(), &LevelDraft::modified);
}

void Document::edit_tuning(const Tuning& tuning, std::string_view label) {
  if (tuning == this->tuning()) return;
  record(label, tunings_);
  tunings_.edit(tunings_.open_slot(), tuning);
}

void Document::choose_tuning(const LoadedTuning& tuning, std::optional<Slot> slot) {
  change_tunings("Open " + tuning.origin.name(), [&](Tunings& tunings) {
    tunings.put(slot.value_or(tunings.open_slot()), TuningDraft::of(tuning));
  });
}

void Document::take_level_tuning() {
  choose_tuning(load_tuning_for(level()));
  tuning_chosen_ = false;
}

void Document::swap_tunings() {
  if (!tunings_.other()) return change_tunings("Compare", std::mem_fn(&Tunings::swap));
  tunings_.swap();
  ++revision_;
}

void Document::set_aside_for_good(const TuningDraft& draft) {
  change_tunings_throughout([&](Tunings& tunings) { tunings.put_aside(draft); });
}

void Document::save_tuning(const Path& path) {
  const Origin from = draft().saved.origin;
  const Slot slot = tunings_.open_slot();
  const LoadedTuning saved = save_tuning_file(
      path, tuning(), draft().saved, holds_saved_tuning(path) ? Purpose::save : Purpose::save_as);
  change_tunings_throughout([&](Tunings& tunings) { tunings.rebase(slot, from, saved); });
  tuning_chosen_ = true;
}

void Document::rebase_tunings(const LoadedTuning& on_disk) {
  change_tunings_throughout([&](Tunings& tunings) { tunings.rebase(on_disk); });
}

bool Document::holds_saved_tuning(const Path& path) const {
  return tunings_.open_has_own_file() && draft().saved.origin.is_file(path) &&
         text_or_nothing(path) == draft().saved.text;
}

void Document::open_level(const LoadedLevel& level) {
  if (uses_level_tuning()) {
    tunings_.put(tunings_.open_slot(), TuningDraft::of(load_tuning_for(level)));
  }
  if (level.terrain != levels_.open().current) levels_.add({level, level.terrain});
}

void Document::edit_level(std::shared_ptr<const Terrain> terrain, std::string_view label) {
  record(label, LevelVersion{levels_.open_index(), levels_.open().current});
  levels_.edit(std::move(terrain));
  // A step holds a whole level, at about 130 bytes a thing.
  constexpr std::size_t most_things_kept = 2'000'000;
  undo_.trim_to(most_things_kept, [](const State& state) {
    const auto* const version = std::get_if<LevelVersion>(&state);
    return version == nullptr ? 0 : count_things(version->terrain->level());
  });
}

void Document::rebase_level(LoadedLevel on_disk) {
  levels_.rebase(std::move(on_disk));
  ++revision_;
}

void Document::add_level_draft(LevelDraft draft, bool open) {
  const std::size_t before = levels_.open_index();
  levels_.add(std::move(draft));
  if (!open) levels_.select(before);
  ++revision_;
}

void Document::save_level(const Path& path) {
  LoadedLevel saved =
      save_level_file(path, level(), holds_saved_level(path) ? Purpose::save : Purpose::save_as);
  if (saved.terrain != levels_.open().current) levels_.edit(saved.terrain);
  rebase_level(std::move(saved));
}

bool Document::holds_saved_level(const Path& path) const {
  const LoadedLevel& saved = levels_.open().saved;
  return saved.origin.is_file(path) && !saved.sources.empty() &&
         saved.sources.front() == FileStamp::of(saved.sources.front().path);
}

void Document::undo() {
  undo_.undo([&](State state) { return exchange(std::move(state)); });
}

void Document::redo() {
  undo_.redo([&](State state) { return exchange(std::move(state)); });
}

void Document::record(std::string_view label, State before) {
  undo_.record(label, std::move(before));
  ++revision_;
}

Document::State Document::exchange(State state) {
  ++revision_;
  if (auto* const tunings = std::get_if<Tunings>(&state)) {
    return std::exchange(tunings_, std::move(*tunings));
  }
  const auto& version = std::get<LevelVersion>(state);
  levels_.select(version.index);
  LevelVersion replaced{version.index, levels_.open().current};
  levels_.edit(version.terrain);
  return replaced;
}

}  // namespace jumplab
