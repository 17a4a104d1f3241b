#pragma once

#include "session/workbench/reach_worker.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// Keeps Reach's answer up with the open level and tuning.
class ReachSearch {
 public:
  explicit ReachSearch(const Workbench& bench) : bench_(&bench) {}

  // Call on each frame. It is compared with the other slot, or else with the saved tuning.
  void follow(bool wanted);
  // With no point, from the spawn. A point holds for the open level only.
  void start_from(std::optional<Vec2> point);
  std::optional<Vec2> start() const;
  const ReachWorker& worker() const { return worker_; }
  // Null until there is one for the open level, however stale.
  std::shared_ptr<const ReachAnswer> answer() const;

 private:
  const Workbench* bench_;
  ReachWorker worker_;
  std::optional<Vec2> start_;
  std::size_t level_of_start_ = 0;
};

}  // namespace jumplab
