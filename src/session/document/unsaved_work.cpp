#include "session/document/unsaved_work.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/formats/level_file.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

std::string path_to_keep(const Origin& origin) {
  return origin.file() == nullptr || origin.map() != nullptr ? "" : origin.reference().name;
}

RecoveredDraft to_keep(const TuningDraft& draft, DraftRole role, bool open) {
  const LoadedTuning& saved = draft.saved;
  const std::string saved_text = saved.text.empty() ? write_tuning(saved.file) : saved.text;
  return {role,
          open,
          saved.origin.name(),
          path_to_keep(saved.origin),
          saved_text,
          draft.modified() ? write_tuning({draft.current}) : saved_text};
}

RecoveredDraft to_keep(const LevelDraft& draft, bool open) {
  const std::string path = path_to_keep(draft.saved.origin);
  return {DraftRole::level,
          open,
          draft.saved.origin.name(),
          path,
          path.empty() ? "" : write_level(draft.saved.level()),
          write_level(draft.current->level())};
}

Origin origin_of(const RecoveredDraft& kept, AssetKind kind) {
  if (!kept.path.empty()) return Origin::File{kept.path};
  if (find_built_in(kind, kept.name)) return Origin::BuiltIn{kept.name};
  return Origin::Unsaved{kept.name};
}

// The stamps of these two match no file, so the file is looked at again.
TuningDraft tuning_in(const RecoveredDraft& kept, const std::string& source) {
  const TuningFile saved = read_tuning(kept.saved, source, find_preset);
  const Tuning current = read_tuning(kept.current, source, find_preset).tuning;
  return {{origin_of(kept, AssetKind::preset), saved, kept.saved, {kept.path}}, current};
}

LevelDraft level_in(const RecoveredDraft& kept, const std::string& source) {
  const auto terrain_in = [&](const std::string& text) {
    return std::make_shared<const Terrain>(read_level(text, source));
  };
  const auto current = terrain_in(kept.current);
  if (kept.path.empty()) return {{origin_of(kept, AssetKind::level)}, current};
  const auto saved = terrain_in(kept.saved);
  return {{origin_of(kept, AssetKind::level), saved, {{kept.path}}}, current};
}

void put_back(const RecoveredDraft& kept, TuningDraft draft, Tunings& tunings) {
  if (kept.role == DraftRole::tuning_set_aside) return;
  const Slot slot = kept.role == DraftRole::tuning_a ? Slot::a : Slot::b;
  tunings.put(slot, std::move(draft));
  if (kept.open && tunings.open_slot() != slot) tunings.swap();
}

}  // namespace

std::vector<RecoveredDraft> unsaved_work_in(const Document& document) {
  std::vector<RecoveredDraft> drafts;
  for (const LevelDraft& draft : document.levels().all()) {
    if (draft.modified()) drafts.push_back(to_keep(draft, &draft == &document.levels().open()));
  }
  const Tunings& tunings = document.tunings();
  if (!tunings.any_unsaved()) return drafts;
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

void restore(const std::vector<RecoveredDraft>& drafts, const std::string& source,
             Document& document) {
  std::vector<std::pair<const RecoveredDraft*, TuningDraft>> tunings;
  std::vector<std::pair<const RecoveredDraft*, LevelDraft>> levels;
  for (const RecoveredDraft& kept : drafts) {
    if (kept.role == DraftRole::level) {
      levels.emplace_back(&kept, level_in(kept, source));
    } else {
      tunings.emplace_back(&kept, tuning_in(kept, source));
    }
  }
  for (auto& level : levels) document.add_level_draft(std::move(level.second), level.first->open);
  if (tunings.empty()) return;
  for (const auto& tuning : tunings) document.set_aside_for_good(tuning.second);
  document.change_tunings("Restore", [&](Tunings& in_use) {
    for (auto& tuning : tunings) put_back(*tuning.first, std::move(tuning.second), in_use);
  });
}

std::string describe_changes(const std::vector<RecoveredDraft>& drafts) {
  std::vector<std::string> parts;
  for (const RecoveredDraft& kept : drafts) {
    if (kept.role == DraftRole::level) {
      parts.push_back("the level " + in_quotes(kept.name));
    } else if (const TuningDraft draft = tuning_in(kept, kept.name); draft.modified()) {
      parts.push_back(fmt::format("{} ({})", in_quotes(kept.name),
                                  keys_that_differ(draft.current, draft.saved.file.tuning)));
    }
  }
  return fmt::to_string(fmt::join(parts, " and "));
}

}  // namespace jumplab
