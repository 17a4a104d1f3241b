#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "analysis/reach/changes.h"
#include "session/workbench/workbench.h"

namespace jumplab {

struct ReachQuery {
  std::shared_ptr<const Terrain> terrain;
  Tuning tuning;
  Seed seed = default_seed;
  std::optional<Vec2> from;
  std::optional<Tuning> baseline;  // To say what has changed against.

  bool operator==(const ReachQuery&) const = default;
};

struct ReachAnswer {
  ReachQuery query;
  std::shared_ptr<const Reach> reach;
  std::shared_ptr<const Reach> baseline;
  std::optional<ReachChanges> changes;
};

// Searches on a thread of its own, for the latest thing that was asked. Only `wait` ever blocks.
class ReachWorker {
 public:
  ReachWorker() = default;
  ~ReachWorker();
  ReachWorker(const ReachWorker&) = delete;
  ReachWorker& operator=(const ReachWorker&) = delete;

  // With none, it rests.
  void ask(const std::optional<ReachQuery>& query);

  // The latest that was finished, which may be for an earlier query. Null before the first.
  std::shared_ptr<const ReachAnswer> answer() const;
  bool busy() const;
  std::size_t surfaces_so_far() const { return surfaces_so_far_; }
  void wait() const;

 private:
  void work();
  // Null if it was given up.
  std::shared_ptr<const Reach> search(const ReachQuery& query, const Tuning& tuning,
                                      const std::function<bool()>& cancelled);
  bool has_work() const { return wanted_ && (!answer_ || answer_->query != *wanted_); }

  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  std::optional<ReachQuery> wanted_;
  std::shared_ptr<const ReachAnswer> answer_;
  std::atomic<std::int64_t> asked_ = 0;  // Counts changes of `wanted_`.
  std::atomic<bool> ending_ = false;
  std::atomic<std::size_t> surfaces_so_far_ = 0;
  std::thread thread_;
};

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
