#pragma once

#include <optional>
#include <set>

#include "analysis/reach/reach.h"

namespace jumplab {

// An earlier result in which the jumps from some surfaces have been searched anew. It is ready long
// before a whole search, but what it says was reached is still as it was.
struct ReachPreview {
  Reach reach;
  std::set<SurfaceId> fresh;
};

// For the surfaces in `view`, under another tuning. None if it is cancelled, or if that tuning cuts
// the level into other surfaces. `earlier` must outlive the task.
Task<std::optional<ReachPreview>> preview_reach(const Reach& earlier, Tuning tuning, Box view,
                                                std::function<bool()> cancelled);

// How the reach of one level differs between two tunings.
struct ReachChanges {
  // Only those whose take-off can be got to under both. Otherwise one break would count all after
  // it.
  std::vector<Jump> broke;
  std::vector<Jump> opened;
  int surfaces_lost = 0;
  int surfaces_gained = 0;
  int coins_lost = 0;
  int coins_gained = 0;
  bool goal_lost = false;
  bool goal_gained = false;

  struct Tighter {
    Jump jump;
    Ticks window_before = 0;
  };
  std::vector<Tighter> tighter;  // To half its window or less, and under a quarter of a second.

  ReachChanges without_stunts() const;
};

ReachChanges changes_between(const Reach& before, const Reach& after);
// Only those of the jumps that it has searched anew.
ReachChanges changes_between(const Reach& before, const ReachPreview& after);

}  // namespace jumplab
