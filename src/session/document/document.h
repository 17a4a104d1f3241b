#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "files/storage/library.h"
#include "session/document/draft.h"
#include "session/document/undo_stack.h"

namespace jumplab {

// What the user has open: levels, tunings and a project, with one undo history for all. A `label`
// names a step in it.
class Document {
  struct LevelVersion {
    std::size_t index = 0;
    SharedLevel terrain;
  };
  // What a step has changed, as it was before.
  struct State {
    std::optional<Tunings> tunings;
    std::optional<LevelVersion> level;
    std::optional<Project> project;
  };

 public:
  explicit Document(const Setup& setup);

  const Levels& levels() const { return levels_; }
  LoadedLevel level() const { return {levels_.open().origin(), levels_.open().current}; }
  const Tunings& tunings() const { return tunings_; }
  const TuningDraft& draft() const { return tunings_.open(); }
  const Tuning& tuning() const { return draft().current; }
  const std::optional<ProjectDraft>& project() const { return project_; }
  // With the files that it names as it is now. Null if none is open.
  const LoadedProject* found_project() const { return project_ ? &found_ : nullptr; }

  bool has_unsaved_work() const;
  bool has_chosen_tuning() const { return tuning_chosen_; }
  bool uses_level_tuning() const { return !tuning_chosen_ && !draft().modified(); }
  // Goes up whenever unsaved work may have changed.
  std::int64_t revision() const { return revision_; }

  void edit_tuning(const Tuning& tuning, std::string_view label);
  void change_tunings(std::string_view label, const std::function<void(Tunings&)>& change);
  void choose_tuning(const LoadedTuning& tuning, std::optional<Slot> slot = {});
  // From now on each level brings its own again. Unsaved changes are set aside.
  void take_level_tuning();
  void swap_tunings();
  // No undo takes it away again.
  void set_aside_for_good(const TuningDraft& draft);
  void save_tuning(Slot slot, const Path& path);
  void note_tuning_saved(Slot slot, const LoadedTuning& saved);

  // Takes the level's own tuning too, unless the user chose or changed the open one.
  void open_level(const LoadedLevel& level);
  void edit_level(SharedLevel terrain, std::string_view label);
  void add_level_draft(LevelDraft draft, bool open);
  void select_level(std::size_t index) { levels_.select(index); }
  void save_level(const Path& path);
  // For when the run shows a level from earlier in its history.
  void return_to(const SharedLevel& terrain) { levels_.select_owner_of(terrain); }

  // With its tunings and `first_level`. Any changes to the one before are dropped.
  void open_project(const LoadedProject& project, const LoadedLevel& first_level);
  // The same, where its level and its tuning A are open already.
  void hold_project(const LoadedProject& project);
  void close_project();
  // Throws, and changes nothing, if what it names cannot be found.
  void edit_project(Project project, std::string_view label);
  // As one step, for the project that is open.
  void restore_project(const ProjectDraft& draft);
  // Matches its patterns again. Returns whether its levels are others now.
  bool find_project_files();
  // For when it has been written, perhaps to another folder or for the first time.
  void note_project_saved(const LoadedProject& saved);

  // Each takes note of what a file holds now, and leaves the values in use alone.
  void rebase(const LoadedTuning& on_disk);
  void rebase(const LoadedLevel& on_disk);
  void rebase(const LoadedProject& on_disk);
  // Each also takes another program's changes. Returns whether it did.
  bool take(const LoadedTuning& on_disk, Winner winner);
  bool take(const LoadedLevel& on_disk, Winner winner);
  bool take(const LoadedProject& on_disk, Winner winner);

  void set_in_gesture(bool in_gesture) { undo_.set_in_gesture(in_gesture); }
  bool in_gesture() const { return undo_.in_gesture(); }
  UndoStack<State>::Group one_step(std::string label) { return {undo_, std::move(label)}; }
  void undo();
  void redo();
  void forget_steps();
  std::string_view undo_label() const { return undo_.undo_label(); }
  std::string_view redo_label() const { return undo_.redo_label(); }

 private:
  template <typename Part>
  void record(std::string_view label, std::optional<Part> State::*part, const Part& before);
  State exchange(State state);
  void change_tunings_throughout(const std::function<void(Tunings&)>& change);
  void stop_comparing();
  // The open map follows, if the project now has other choices for it.
  void put_project(Project project);

  Levels levels_;
  Tunings tunings_;
  bool tuning_chosen_;
  std::optional<ProjectDraft> project_;
  LoadedProject found_;
  UndoStack<State> undo_;
  std::int64_t revision_ = 0;
};

}  // namespace jumplab
