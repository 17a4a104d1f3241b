#include "workbench/document.h"

#include <algorithm>
#include <utility>

namespace jumplab {

Document::Document(const Setup& setup)
    : level_(setup.level),
      draft_{setup.tuning, setup.tuning_with_settings()},
      tuning_chosen_(setup.tuning_chosen) {}

void Document::choose_tuning(const LoadedTuning& tuning) {
  replace_draft({tuning, tuning.file.tuning});
}

void Document::resume_draft(std::size_t index) {
  TuningDraft resumed = std::move(set_aside_.at(index));
  set_aside_.erase(set_aside_.begin() + static_cast<std::ptrdiff_t>(index));
  replace_draft(std::move(resumed));
}

void Document::save_tuning(const Path& path) {
  // A preset's description would not be true of the user's own numbers.
  const LoadedTuning& before = draft_.saved;
  const TuningFile file{draft_.current, before.origin.built_in() ? "" : before.file.description};
  const std::string text = write_tuning(file);
  save_file(path, text);
  draft_.saved = {{path.filename().string(), path}, file, text};
  tuning_chosen_ = true;
}

bool Document::would_lose_content(const Path& path) const {
  if (!path_exists(path)) return false;
  try {
    return !std::filesystem::is_regular_file(path) || read_text_file(path) != draft_.saved.text;
  } catch (const std::runtime_error&) {
    return true;
  }
}

void Document::open_level(const LoadedLevel& level) {
  if (uses_level_tuning()) {
    const LoadedTuning own = load_tuning_for(level);
    draft_ = {own, own.file.tuning};
  }
  earlier_levels_.push_back(std::exchange(level_, level));
}

void Document::return_to(const std::shared_ptr<const Terrain>& terrain) {
  if (terrain == level_.terrain) return;
  const auto known = std::ranges::find(earlier_levels_, terrain, &LoadedLevel::terrain);
  if (known != earlier_levels_.end()) return std::swap(level_, *known);
  earlier_levels_.push_back(std::exchange(level_, {{terrain->level().name}, terrain}));
}

void Document::replace_draft(TuningDraft draft) {
  if (draft_.modified()) set_aside_.push_back(std::move(draft_));
  draft_ = std::move(draft);
  tuning_chosen_ = true;
}

}  // namespace jumplab
