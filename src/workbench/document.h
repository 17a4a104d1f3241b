#pragma once

#include <cstddef>
#include <vector>

#include "storage/setup.h"

namespace jumplab {

// A tuning that is being worked on, with what it was when opened or last saved.
struct TuningDraft {
  LoadedTuning saved;
  Tuning current;

  bool modified() const { return current != saved.file.tuning; }
};

// What the user has open: a level and a tuning.
class Document {
 public:
  explicit Document(const Setup& setup);

  const LoadedLevel& level() const { return level_; }
  const TuningDraft& draft() const { return draft_; }
  const Tuning& tuning() const { return draft_.current; }

  // Drafts with unsaved changes that another tuning has taken the place of.
  const std::vector<TuningDraft>& set_aside() const { return set_aside_; }
  bool has_unsaved_work() const { return draft_.modified() || !set_aside_.empty(); }

  bool uses_level_tuning() const { return !tuning_chosen_ && !draft_.modified(); }

  void edit_tuning(const Tuning& tuning) { draft_.current = tuning; }
  void choose_tuning(const LoadedTuning& tuning);
  void resume_draft(std::size_t index);
  void save_tuning(const Path& path);
  // Whether a file is there that holds anything but the tuning as it was opened or last saved.
  bool would_lose_content(const Path& path) const;

  // Takes the level's own tuning too, unless the user chose or changed the open one.
  void open_level(const LoadedLevel& level);
  // For when the run shows a level from earlier in its history.
  void return_to(const std::shared_ptr<const Terrain>& terrain);

 private:
  void replace_draft(TuningDraft draft);

  LoadedLevel level_;
  std::vector<LoadedLevel> earlier_levels_;
  TuningDraft draft_;
  bool tuning_chosen_;
  std::vector<TuningDraft> set_aside_;
};

}  // namespace jumplab
