#pragma once

#include "analysis/reach/preview.h"
#include "analysis/reach/reach.h"

namespace jumplab {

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
