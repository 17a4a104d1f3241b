#include "session/document/levels.h"

#include <algorithm>
#include <utility>

namespace jumplab {

bool Levels::open_had(const std::shared_ptr<const Terrain>& terrain) const {
  return std::ranges::any_of(versions_, [&](const Version& version) {
    return version.owner == open_index_ && version.terrain.lock() == terrain;
  });
}

void Levels::add(LevelDraft draft) {
  open_index_ = drafts_.size();
  versions_.push_back({draft.current, open_index_});
  drafts_.push_back(std::move(draft));
}

void Levels::select_owner_of(const std::shared_ptr<const Terrain>& terrain) {
  if (terrain == open().current) return;
  for (const Version& version : versions_) {
    if (version.terrain.lock() == terrain) return select(version.owner);
  }
  add({{Origin::Unsaved{terrain->level().name}, terrain}, terrain});  // From a replay.
}

void Levels::edit(std::shared_ptr<const Terrain> terrain) {
  versions_.push_back({terrain, open_index_});
  drafts_[open_index_].current = std::move(terrain);
  std::erase_if(versions_, [](const Version& version) { return version.terrain.expired(); });
}

}  // namespace jumplab
