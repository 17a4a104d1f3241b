#pragma once

#include "analysis/explain/recent_past.h"
#include "analysis/explain/tally.h"
#include "analysis/history/script.h"

namespace jumplab {

// A run at one tick, with all that the window shows of it.
struct Playhead {
  Simulation simulation;
  RecentPast past;
  Tally tally;

  TickNumber tick() const { return simulation.world().tick; }

  void step(const Input& input);
  void apply(const Change& change);

  // The script's next tick, with the changes before it. Given a `tuning`, it keeps to that one and
  // ignores the script's.
  void follow(const Script& script, const Tuning* tuning = nullptr);

  std::size_t bytes() const;
};

}  // namespace jumplab
