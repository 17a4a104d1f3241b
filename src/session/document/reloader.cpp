#include "session/document/reloader.h"

#include <fmt/format.h>

#include "files/maps/import_report.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

// With the values that have changed on disk since the draft was opened.
Tuning merged_with(const TuningDraft& draft, const Tuning& theirs, bool theirs_win) {
  Tuning merged = draft.current;
  for (const Parameter& parameter : parameters()) {
    const Value before = parameter.get(draft.saved.file.tuning);
    if (parameter.get(theirs) != before && (theirs_win || parameter.get(merged) == before)) {
      parameter.set(merged, parameter.get(theirs));
    }
  }
  return merged;
}

}  // namespace

bool Reloader::look(Duration elapsed) {
  constexpr Duration interval = std::chrono::milliseconds(200);
  since_look_ += elapsed;
  if (since_look_ < interval) return false;
  since_look_ = {};

  bool any = false;
  const Tunings& tunings = document_->tunings();
  for (const Slot slot : {tunings.open_slot(), other_than(tunings.open_slot())}) {
    const TuningDraft* const draft = tunings.in(slot);
    const bool looked_at = draft != &tunings.open() && draft != nullptr &&
                           draft->saved.origin.is_same_file(tunings.open().saved.origin);
    if (draft == nullptr || looked_at || !watch_.has_changed_from(draft->saved.stamp)) continue;
    messages_->attempt([&] { reload_tuning(slot); });
    any = true;
  }
  bool level_changed = false;
  for (const FileStamp& source : document_->levels().open().saved.sources) {
    level_changed = watch_.has_changed_from(source) || level_changed;
  }
  level_changed = level_changed || (awaited_ && is_plain_file(*awaited_));
  if (level_changed) messages_->attempt([&] { reload_level(); });
  return any || level_changed;
}

void Reloader::reload_tuning(Slot slot) {
  const TuningDraft draft = *document_->tunings().in(slot);
  const LoadedTuning on_disk = load_tuning(draft.saved.origin.reference());
  const Tuning& theirs = on_disk.file.tuning;
  messages_->withdraw(on_disk.origin.reference().name);
  if (theirs == draft.saved.file.tuning || theirs == draft.current) {
    return document_->rebase_tunings(on_disk);
  }
  const std::string clashes =
      keys_that_differ(merged_with(draft, theirs, true), merged_with(draft, theirs, false));
  if (clashes.empty()) return take_tuning(on_disk, true);
  ask_whose(
      on_disk.origin, clashes, [this, on_disk] { take_tuning(on_disk, true); },
      [this, on_disk] { take_tuning(on_disk, false); });
}

void Reloader::reload_level() {
  const LevelDraft draft = document_->levels().open();
  const std::size_t index = document_->levels().open_index();
  LoadedLevel on_disk;
  awaited_.reset();
  try {
    on_disk = load_level(draft.saved.origin.reference());
  } catch (const MissingFile& error) {
    awaited_ = error.path();
    throw;
  }
  messages_->withdraw(on_disk.origin.reference().name);
  for (const auto& known : {draft.current, draft.saved.terrain}) {
    if (on_disk.level() != known->level()) continue;
    on_disk.terrain = known;
    const std::string notes = summary_of_notes(on_disk.notes, draft.saved.notes);
    if (!notes.empty())
      messages_->tell(on_disk.origin.name() + ": " + notes, Notice::Kind::warning);
    return document_->rebase_level(on_disk);
  }
  if (!draft.modified()) return take_level(index, on_disk, false);
  ask_whose(
      on_disk.origin, "it", [this, index, on_disk] { take_level(index, on_disk, false); },
      [this, index, on_disk] { take_level(index, on_disk, true); });
}

void Reloader::take_tuning(const LoadedTuning& on_disk, bool theirs_win) {
  document_->change_tunings("Reload " + on_disk.origin.name(), [&](Tunings& tunings) {
    for (const Slot slot : {Slot::a, Slot::b}) {
      const TuningDraft* const draft = tunings.in(slot);
      if (draft == nullptr || !draft->saved.origin.is_same_file(on_disk.origin)) continue;
      // The user was asked only about the open one.
      const bool asked =
          slot == tunings.open_slot() || !tunings.open().saved.origin.is_same_file(on_disk.origin);
      tunings.edit(slot, merged_with(*draft, on_disk.file.tuning, theirs_win && asked));
    }
  });
  document_->rebase_tunings(on_disk);
  messages_->tell("Reloaded " + on_disk.origin.name());
}

void Reloader::take_level(std::size_t index, const LoadedLevel& on_disk, bool keep_mine) {
  if (index != document_->levels().open_index()) return;  // They have moved on since the question.
  const std::vector<std::string> known_notes = document_->levels().open().saved.notes;
  document_->rebase_level(on_disk);
  if (keep_mine) return;
  document_->edit_level(on_disk.terrain, "Reload " + on_disk.origin.name());
  const std::string notes = summary_of_notes(on_disk.notes, known_notes);
  messages_->tell("Reloaded " + on_disk.origin.name() + (notes.empty() ? "" : ": " + notes),
                  notes.empty() ? Notice::Kind::news : Notice::Kind::warning);
}

void Reloader::ask_whose(const Origin& origin, const std::string& what, std::function<void()> load,
                         std::function<void()> keep) {
  messages_->ask({origin.reference().name,
                  fmt::format("Another program saved {}, and you have changed {} here too. Undo "
                              "brings yours back if you take theirs.",
                              origin.name(), what),
                  {{"Take theirs", std::move(load)}, {"Keep mine", std::move(keep)}}});
}

}  // namespace jumplab
