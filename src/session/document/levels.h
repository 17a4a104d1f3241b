#pragma once

#include <memory>
#include <vector>

#include "session/document/draft.h"

namespace jumplab {

// Every level that the window has had open. Going back in time may return to any of them.
class Levels {
 public:
  explicit Levels(const LoadedLevel& first) { add({first, first.terrain}); }

  const LevelDraft& open() const { return drafts_[open_index_]; }
  std::size_t open_index() const { return open_index_; }
  const std::vector<LevelDraft>& all() const { return drafts_; }

  // Whether that is the open level, before or after any edit.
  bool open_had(const std::shared_ptr<const Terrain>& terrain) const;

  // Each makes its level the open one.
  void add(LevelDraft draft);
  void select(std::size_t index) { open_index_ = index; }
  void select_owner_of(const std::shared_ptr<const Terrain>& terrain);

  void edit(std::shared_ptr<const Terrain> terrain);
  void rebase(LoadedLevel on_disk) { drafts_[open_index_].saved = std::move(on_disk); }

 private:
  struct Version {
    std::weak_ptr<const Terrain> terrain;
    std::size_t owner = 0;
  };

  std::vector<LevelDraft> drafts_;
  std::vector<Version> versions_;
  std::size_t open_index_ = 0;
};

}  // namespace jumplab
