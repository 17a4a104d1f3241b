#pragma once

#include <cstdint>
#include <variant>

#include "files/storage/setup.h"
#include "session/document/levels.h"
#include "session/document/tunings.h"
#include "session/document/undo_stack.h"

namespace jumplab {

// What the user has open: levels and tunings, with one undo history for both. A `label` names a
// step in it.
class Document {
 public:
  explicit Document(const Setup& setup);

  const Levels& levels() const { return levels_; }
  LoadedLevel level() const { return {levels_.open().saved.origin, levels_.open().current}; }
  const Tunings& tunings() const { return tunings_; }
  const TuningDraft& draft() const { return tunings_.open(); }
  const Tuning& tuning() const { return draft().current; }

  bool has_unsaved_work() const;
  bool has_chosen_tuning() const { return tuning_chosen_; }
  bool uses_level_tuning() const { return !tuning_chosen_ && !draft().modified(); }
  // Goes up whenever unsaved work may have changed.
  std::int64_t revision() const { return revision_; }

  void edit_tuning(const Tuning& tuning, std::string_view label);
  // `change(tunings)` is one step.
  template <typename Change>
  void change_tunings(std::string_view label, Change&& change) {
    record(label, tunings_);
    tuning_chosen_ = true;
    change(tunings_);
  }
  void choose_tuning(const LoadedTuning& tuning, std::optional<Slot> slot = {});
  // From now on each level brings its own again. Unsaved changes are set aside.
  void take_level_tuning();
  void swap_tunings();
  // No undo takes it away again.
  void set_aside_for_good(const TuningDraft& draft);

  void save_tuning(const Path& path);
  // Takes note of what a file holds now, and leaves the values in use alone.
  void rebase_tunings(const LoadedTuning& on_disk);
  // Whether that is the open tuning's own file, as it was opened or last saved.
  bool holds_saved_tuning(const Path& path) const;

  // Takes the level's own tuning too, unless the user chose or changed the open one.
  void open_level(const LoadedLevel& level);
  void edit_level(std::shared_ptr<const Terrain> terrain, std::string_view label);
  void rebase_level(LoadedLevel on_disk);
  void add_level_draft(LevelDraft draft, bool open);
  void select_level(std::size_t index) { levels_.select(index); }
  void save_level(const Path& path);
  // Whether that is the open level's own file, as it was opened or last saved.
  bool holds_saved_level(const Path& path) const;
  // For when the run shows a level from earlier in its history.
  void return_to(const std::shared_ptr<const Terrain>& terrain) {
    levels_.select_owner_of(terrain);
  }

  void set_in_gesture(bool in_gesture) { undo_.set_in_gesture(in_gesture); }
  bool in_gesture() const { return undo_.in_gesture(); }
  void undo();
  void redo();
  void forget_steps() { undo_.clear(); }
  std::string_view undo_label() const { return undo_.undo_label(); }
  std::string_view redo_label() const { return undo_.redo_label(); }

 private:
  struct LevelVersion {
    std::size_t index = 0;
    std::shared_ptr<const Terrain> terrain;
  };
  using State = std::variant<Tunings, LevelVersion>;

  void record(std::string_view label, State before);
  State exchange(State state);
  template <typename Change>
  void change_tunings_throughout(Change&& change);

  Levels levels_;
  Tunings tunings_;
  bool tuning_chosen_;
  UndoStack<State> undo_;
  std::int64_t revision_ = 0;
};

}  // namespace jumplab
