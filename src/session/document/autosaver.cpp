#include "session/document/autosaver.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jumplab {
namespace {

template <typename T>
RecoveredDraft to_keep(const Draft<T>& draft, DraftRole role, bool open) {
  const Origin& origin = draft.origin();
  const bool has_file = origin.file() != nullptr && origin.map() == nullptr;
  return {role,
          open,
          origin.name(),
          has_file ? origin.reference().name : "",
          has_file || role != DraftRole::level ? Codec<T>::write(draft.saved_value()) : "",
          Codec<T>::write(draft.current)};
}

template <typename T>
Draft<T> draft_in(const RecoveredDraft& kept, const std::string& source) {
  Origin origin = Origin::Unsaved{kept.name};
  if (find_built_in(kept.role == DraftRole::level ? AssetKind::level : AssetKind::preset,
                    kept.name)) {
    origin = Origin::BuiltIn{kept.name};
  }
  if (!kept.path.empty() || kept.role == DraftRole::project) origin = Origin::File{kept.path};

  Draft<T> draft{{origin}, Codec<T>::value_of(Codec<T>::read(kept.current, origin, source))};
  if (!kept.saved.empty()) draft.saved = Codec<T>::read(kept.saved, origin, source);
  draft.saved.sources = {{kept.path}};  // That matches no file, so the file is looked at again.
  return draft;
}

void put_back(const ProjectDraft& draft, Document& document) {
  const std::optional<ProjectDraft>& open = document.project();
  // There is no place to set a project's changes aside, even those to the same project.
  if (open && open->modified()) {
    throw InputError(
        {open->origin().name()},
        "has changes that are not saved, so the other work is kept for the next start");
  }
  if (!open || !open->origin().is_same_file(draft.origin())) {
    LoadedLevel level = document.level();
    if (!draft.saved.members.empty()) {
      succeeds([&] { level = load_project_setup(draft.saved, {}).level; });
    }
    document.open_project(draft.saved, level);
  }
  document.restore_project(draft);
}

void put_back(const RecoveredDraft& kept, TuningDraft draft, Tunings& tunings) {
  if (kept.role == DraftRole::tuning_set_aside) return;
  const Slot slot = kept.role == DraftRole::tuning_a ? Slot::a : Slot::b;
  tunings.put(slot, std::move(draft));
  if (kept.open && tunings.open_slot() != slot) tunings.swap();
}

// Which tuning is its B is a part of a project.
bool has_another_b(const Document& document) {
  const LoadedProject* const project = document.found_project();
  if (project == nullptr || project->project.playtest) return false;
  const TuningDraft* const b = document.tunings().in(Slot::b);
  if (b == nullptr || !project->tuning_b) return b != nullptr || project->tuning_b;
  return !b->origin().is_same_file(project->tuning_b->origin);
}

// Empty if all is saved.
std::vector<RecoveredDraft> unsaved_work_in(const Document& document) {
  std::vector<RecoveredDraft> drafts;
  for (const LevelDraft& draft : document.levels().all()) {
    if (!draft.modified()) continue;
    drafts.push_back(to_keep(draft, DraftRole::level, &draft == &document.levels().open()));
  }
  if (const auto& project = document.project();
      project && (project->modified() || has_another_b(document))) {
    drafts.push_back(to_keep(*project, DraftRole::project, true));
  }
  const Tunings& tunings = document.tunings();
  if (!tunings.any_unsaved() && !has_another_b(document)) return drafts;
  for (const Slot slot : {Slot::a, Slot::b}) {
    if (const TuningDraft* draft = tunings.in(slot)) {
      drafts.push_back(to_keep(*draft, slot == Slot::a ? DraftRole::tuning_a : DraftRole::tuning_b,
                               slot == tunings.open_slot()));
    }
  }
  for (const TuningDraft& draft : tunings.set_aside()) {
    drafts.push_back(to_keep(draft, DraftRole::tuning_set_aside, false));
  }
  return drafts;
}

// What the document had is kept beside it. If a draft does not load, nothing changes.
void restore(const std::vector<RecoveredDraft>& drafts, const std::string& source,
             Document& document) {
  std::vector<std::pair<const RecoveredDraft*, TuningDraft>> tunings;
  std::vector<std::pair<const RecoveredDraft*, LevelDraft>> levels;
  std::optional<ProjectDraft> project;
  for (const RecoveredDraft& kept : drafts) {
    if (kept.role == DraftRole::level) {
      levels.emplace_back(&kept, draft_in<SharedLevel>(kept, source));
    } else if (kept.role == DraftRole::project) {
      project = draft_in<Project>(kept, source);
    } else {
      tunings.emplace_back(&kept, draft_in<Tuning>(kept, source));
    }
  }

  const auto step = document.one_step("Restore");
  if (project) put_back(*project, document);
  for (auto& level : levels) document.add_level_draft(std::move(level.second), level.first->open);
  if (tunings.empty()) return;
  for (const auto& tuning : tunings) document.set_aside_for_good(tuning.second);
  document.change_tunings("Restore", [&](Tunings& in_use) {
    for (auto& tuning : tunings) put_back(*tuning.first, std::move(tuning.second), in_use);
    if (project && std::ranges::count(drafts, DraftRole::tuning_b, &RecoveredDraft::role) == 0) {
      in_use.stop_comparing();
    }
  });
}

// As in `"default" (jump.speed) and the level "room.toml"`.
std::string describe_changes(const std::vector<RecoveredDraft>& drafts) {
  std::vector<std::string> parts;
  for (const RecoveredDraft& kept : drafts) {
    if (kept.role == DraftRole::level || kept.role == DraftRole::project) {
      parts.push_back(fmt::format("the {} {}",
                                  draft_role_names.at(static_cast<std::size_t>(kept.role)),
                                  in_quotes(kept.name)));
    } else if (const TuningDraft draft = draft_in<Tuning>(kept, kept.name); draft.modified()) {
      parts.push_back(fmt::format("{} ({})", in_quotes(kept.name),
                                  keys_that_differ(draft.current, draft.saved.file.tuning)));
    }
  }
  return fmt::to_string(fmt::join(parts, " and "));
}

std::string age_text(const Path& file) {
  const auto age = std::filesystem::file_time_type::clock::now() - FileStamp::of(file).time;
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return fmt::format("{} minutes ago", minutes);
  return minutes / 60 < 48 ? fmt::format("{} hours ago", minutes / 60)
                           : fmt::format("{} days ago", minutes / 60 / 24);
}

}  // namespace

Autosaver::Autosaver(const Path& folder, Document& document, Messages& messages)
    : document_(&document), messages_(&messages), file_(RecoveryFile::new_in(folder)) {
  for (RecoveryFile& left : RecoveryFile::left_in(folder)) {
    try {
      offer(std::make_shared<RecoveryFile>(std::move(left)));
    } catch (const InputError& error) {
      messages_->tell(
          fmt::format("Unsaved work from before was left where it is: {}", error.what()),
          Notice::Kind::warning);
    }
  }
}

void Autosaver::tend(Duration elapsed) {
  if (document_->revision() == tried_revision_) return;
  waited_ += elapsed;
  if (!document_->in_gesture() || waited_ >= std::chrono::seconds(1)) keep_now();
}

bool Autosaver::keep_now() {
  if (document_->revision() == tried_revision_ && !failed_) return true;
  tried_revision_ = document_->revision();
  waited_ = {};
  try {
    file_.keep(unsaved_work_in(*document_));
    failed_ = false;
  } catch (const InputError& error) {
    if (!failed_) {
      messages_->tell(fmt::format("Unsaved work would not survive a crash: {}", error.what()),
                      Notice::Kind::warning);
    }
    failed_ = true;
  }
  return !failed_;
}

// The question holds the file's lock, so that no other window offers it too.
void Autosaver::offer(const std::shared_ptr<RecoveryFile>& left) {
  const std::vector<RecoveredDraft> drafts = left->read();
  const auto take = [this, left, drafts] {
    restore(drafts, left->path().string(), *document_);
    if (keep_now()) left->keep({});
  };
  messages_->ask(
      {left->path().string(),
       fmt::format("You left unsaved changes {}, to {}.", age_text(left->path()),
                   describe_changes(drafts)),
       {{"Restore", take}, {"Not now", [] {}}, {"Discard", [left] { left->discard(); }}}});
}

}  // namespace jumplab
