#include "workbench/unsaved_work.h"

#include <fmt/format.h>

#include <set>

namespace jumplab {
namespace {

using Role = RecoveredDraft::Role;

std::string path_to_keep(const Origin& origin) {
  return origin.built_in() ? "" : full_path(origin.path).string();
}

RecoveredDraft to_keep(const TuningDraft& draft, Role role, bool open) {
  const LoadedTuning& saved = draft.saved;
  const std::string saved_text = saved.text.empty() ? write_tuning(saved.file) : saved.text;
  return {role,
          open,
          saved.origin.name,
          path_to_keep(saved.origin),
          saved_text,
          draft.modified() ? write_tuning({draft.current}) : saved_text};
}

// Its stamp matches no file, so the file is looked at again.
TuningDraft tuning_in(const RecoveredDraft& kept, const std::string& source) {
  return {{{kept.name, kept.path},
           read_tuning(kept.saved, source, find_preset),
           kept.saved,
           {kept.path}},
          read_tuning(kept.current, source, find_preset).tuning};
}

void put_back(const RecoveredDraft& kept, TuningDraft draft, Tunings& tunings) {
  if (kept.role == Role::tuning_set_aside) return tunings.put_aside(std::move(draft));
  const Slot slot = kept.role == Role::tuning_a ? Slot::a : Slot::b;
  tunings.put(slot, std::move(draft));
  if (kept.open && tunings.open_slot() != slot) tunings.swap();
}

}  // namespace

std::vector<RecoveredDraft> unsaved_work_in(const Document& document) {
  std::vector<RecoveredDraft> drafts;
  const Tunings& tunings = document.tunings();
  if (!tunings.any_unsaved()) return drafts;
  for (const Slot slot : {Slot::a, Slot::b}) {
    if (const TuningDraft* draft = tunings.in(slot)) {
      drafts.push_back(to_keep(*draft, slot == Slot::a ? Role::tuning_a : Role::tuning_b,
                               slot == tunings.open_slot()));
    }
  }
  for (const TuningDraft& draft : tunings.set_aside()) {
    drafts.push_back(to_keep(draft, Role::tuning_set_aside, false));
  }
  return drafts;
}

void restore(const std::vector<RecoveredDraft>& drafts, const std::string& source,
             Document& document) {
  Tunings tunings = document.tunings();
  for (const RecoveredDraft& kept : drafts) put_back(kept, tuning_in(kept, source), tunings);
  document.change_tunings("Restore", [&](Tunings& in_use) { in_use = std::move(tunings); });
}

std::string names_of_changed(const std::vector<RecoveredDraft>& drafts) {
  std::set<std::string> names;
  for (const RecoveredDraft& draft : drafts) {
    if (draft.saved != draft.current) names.insert(in_quotes(draft.name));
  }
  return fmt::to_string(fmt::join(names, " and "));
}

}  // namespace jumplab
