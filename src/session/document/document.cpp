#include "session/document/document.h"

#include <algorithm>
#include <utility>

#include "files/storage/savers.h"
#include "physics/level/things.h"
#include "session/project/project_saver.h"

namespace jumplab {
namespace {

template <typename T>
Purpose purpose_of_saving(const Draft<T>& draft, const Path& path) {
  return draft.is_saved_in(path) ? Purpose::save : Purpose::save_as;
}

}  // namespace

template <typename Part>
void Document::record(std::string_view label, std::optional<Part> State::*part,
                      const Part& before) {
  if (State& step = undo_.record(label); !(step.*part)) step.*part = before;
  ++revision_;
}

Document::Document(const Setup& setup)
    : levels_(setup.level),
      tunings_({setup.tuning, setup.tuning_with_settings()}),
      tuning_chosen_(setup.tuning_chosen) {}

bool Document::has_unsaved_work() const {
  return tunings_.any_unsaved() || std::ranges::any_of(levels_.all(), &LevelDraft::modified) ||
         (project_ && project_->modified());
}

void Document::edit_tuning(const Tuning& tuning, std::string_view label) {
  if (tuning == this->tuning()) return;
  record(label, &State::tunings, tunings_);
  tunings_.edit(tunings_.open_slot(), tuning);
}

void Document::change_tunings(std::string_view label, const std::function<void(Tunings&)>& change) {
  record(label, &State::tunings, tunings_);
  tuning_chosen_ = true;
  change(tunings_);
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
  if (!tunings_.other()) return change_tunings("Compare", &Tunings::swap);
  tunings_.swap();
  ++revision_;
}

void Document::set_aside_for_good(const TuningDraft& draft) {
  change_tunings_throughout([&](Tunings& tunings) { tunings.put_aside(draft); });
}

void Document::save_tuning(Slot slot, const Path& path) {
  const TuningDraft& draft = *tunings_.in(slot);
  note_tuning_saved(
      slot, save_tuning_file(
                path, draft.current, draft.saved,
                tunings_.has_own_file(slot) ? purpose_of_saving(draft, path) : Purpose::save_as));
}

void Document::note_tuning_saved(Slot slot, const LoadedTuning& saved) {
  const Origin from = tunings_.in(slot)->origin();
  change_tunings_throughout([&](Tunings& tunings) { tunings.rebase(slot, from, saved); });
  tuning_chosen_ = true;
}

void Document::open_level(const LoadedLevel& level) {
  if (uses_level_tuning()) {
    tunings_.put(tunings_.open_slot(), TuningDraft::of(load_tuning_for(level)));
  }
  if (level.terrain != levels_.open().current) levels_.add(LevelDraft::of(level));
}

void Document::edit_level(SharedLevel terrain, std::string_view label) {
  record(label, &State::level, LevelVersion{levels_.open_index(), levels_.open().current});
  levels_.edit(std::move(terrain));

  // A step holds a whole level, at about 130 bytes a thing.
  constexpr std::size_t most_things_kept = 2'000'000;
  undo_.trim_to(most_things_kept, [](const State& state) {
    return state.level ? count_things(state.level->terrain->level()) : 0;
  });
}

void Document::add_level_draft(LevelDraft draft, bool open) {
  const std::size_t before = levels_.open_index();
  levels_.add(std::move(draft));
  if (!open) levels_.select(before);
  ++revision_;
}

void Document::save_level(const Path& path) {
  const LoadedLevel saved = save_level_file(path, level(), purpose_of_saving(levels_.open(), path));
  if (saved.terrain != levels_.open().current) levels_.edit(saved.terrain);
  rebase(saved);
}

void Document::open_project(const LoadedProject& project, const LoadedLevel& first_level) {
  stop_comparing();
  if (project.tuning) choose_tuning(*project.tuning, Slot::a);
  open_level(first_level);
  hold_project(project);
}

void Document::hold_project(const LoadedProject& project) {
  close_project();
  if (project.tuning_b) choose_tuning(*project.tuning_b, Slot::b);
  project_ = ProjectDraft::of(project);
  found_ = project;
}

void Document::close_project() {
  project_.reset();
  undo_.for_each_state([](State& state) { state.project.reset(); });
  undo_.forget_if([](const State& state) { return !state.tunings && !state.level; });
  ++revision_;
}

void Document::edit_project(Project project, std::string_view label) {
  if (project == project_.value().current) return;
  // A drag of a camera slider must not walk through the folders on each frame.
  LoadedProject found = found_;
  found.project.presentation = project.presentation;
  if (found.project != project) found = resolve_project(project, found.path());

  record(label, &State::project, project_->current);
  const bool has_other_mask =
      project.all_maps.collision_mask != project_->current.all_maps.collision_mask;
  if (has_other_mask) return put_project(std::move(project));
  project_->current = std::move(project);
  found_ = std::move(found);
}

void Document::restore_project(const ProjectDraft& draft) {
  rebase(draft.saved);
  record("Restore", &State::project, project_->current);
  put_project(draft.current);
}

bool Document::find_project_files() {
  const LoadedProject before = std::exchange(found_, with_what_is_found(found_));
  return before.members != found_.members;
}

void Document::note_project_saved(const LoadedProject& saved) {
  // An earlier version must lead to the same files from there, and the tunings are not its to undo.
  undo_.for_each_state([&](State& state) {
    if (!state.project) return;
    state.project = moved(*state.project, found_.path(), saved.path());
    state.project->tuning = saved.project.tuning;
    state.project->tuning_b = saved.project.tuning_b;
  });
  project_ = ProjectDraft::of(saved);
  found_ = saved;
  ++revision_;
}

void Document::rebase(const LoadedTuning& on_disk) {
  change_tunings_throughout([&](Tunings& tunings) { tunings.rebase(on_disk); });
}

void Document::rebase(const LoadedLevel& on_disk) {
  levels_.rebase(on_disk);
  ++revision_;
}

void Document::rebase(const LoadedProject& on_disk) {
  project_.value().saved = on_disk;
  ++revision_;
}

bool Document::take(const LoadedTuning& on_disk, Winner winner) {
  change_tunings("Reload " + on_disk.origin.name(), [&](Tunings& tunings) {
    for (const Slot slot : {Slot::a, Slot::b}) {
      const TuningDraft* const draft = tunings.in(slot);
      if (draft == nullptr || !draft->origin().is_same_file(on_disk.origin)) continue;
      // The user was asked only about the open one.
      const bool asked =
          slot == tunings.open_slot() || !tunings.open().origin().is_same_file(on_disk.origin);
      tunings.edit(slot, merged_with(*draft, on_disk.file.tuning, asked ? winner : Winner::mine));
    }
  });
  rebase(on_disk);
  return true;
}

bool Document::take(const LoadedLevel& on_disk, Winner winner) {
  const Origin& open = levels_.open().origin();
  // They may have moved on since the question.
  if (!open.is_same_file(on_disk.origin) || open.import() != on_disk.origin.import()) return false;
  rebase(on_disk);
  if (winner == Winner::theirs) edit_level(on_disk.terrain, "Reload " + on_disk.origin.name());
  return winner == Winner::theirs;
}

bool Document::take(const LoadedProject& on_disk, Winner winner) {
  if (!project_ || !project_->origin().is_same_file(on_disk.origin)) return false;
  const Project before = project_->saved_value();
  rebase(on_disk);
  if (winner == Winner::mine) return false;

  const Project& theirs = on_disk.project;
  const auto step = one_step("Reload " + on_disk.origin.name());
  if (on_disk.tuning && theirs.tuning != before.tuning) choose_tuning(*on_disk.tuning, Slot::a);
  if (theirs.tuning_b != before.tuning_b) {
    if (!on_disk.tuning_b && tunings_.open_slot() == Slot::b) swap_tunings();
    on_disk.tuning_b ? choose_tuning(*on_disk.tuning_b, Slot::b) : stop_comparing();
  }
  record("", &State::project, project_->current);
  put_project(theirs);
  return true;
}

void Document::undo() {
  undo_.undo([&](State state) { return exchange(std::move(state)); });
}

void Document::redo() {
  undo_.redo([&](State state) { return exchange(std::move(state)); });
}

void Document::forget_steps() {
  undo_.forget_if([](const State&) { return true; });
}

Document::State Document::exchange(State state) {
  ++revision_;
  if (state.tunings) std::swap(*state.tunings, tunings_);
  if (state.level) {
    levels_.select(state.level->index);
    levels_.edit(std::exchange(state.level->terrain, levels_.open().current));
  }
  if (state.project) put_project(std::exchange(*state.project, project_.value().current));
  return state;
}

// What is on disk cannot be undone, so every state in the history must learn of it.
void Document::change_tunings_throughout(const std::function<void(Tunings&)>& change) {
  change(tunings_);
  undo_.for_each_state([&](State& state) {
    if (state.tunings) change(*state.tunings);
  });
  ++revision_;
}

void Document::stop_comparing() {
  if (tunings_.other()) change_tunings("Stop comparing", &Tunings::stop_comparing);
}

void Document::put_project(Project project) {
  const Origin shown = levels_.open().origin();
  const auto choices_for_shown = [&] {
    const LoadedProject::Member* const member = found_.member_for(shown);
    ImportChoices choices = member != nullptr ? member->origin.import() : shown.import();
    choices.level = shown.import().level;
    return choices;
  };
  const ImportChoices before = choices_for_shown();
  found_.project = project;
  project_.value().current = std::move(project);
  find_project_files();

  Reference level = shown.reference();
  level.import = choices_for_shown();
  if (level.import == before || level.import == shown.import() || levels_.open().modified()) return;
  succeeds([&] { open_level(load_level(level)); });
}

}  // namespace jumplab
