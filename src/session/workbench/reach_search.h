#pragma once

#include <atomic>
#include <set>

#include "analysis/reach/changes.h"
#include "session/workbench/workbench.h"
#include "session/workbench/worker.h"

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
  // In a preview, the surfaces whose jumps are for this query. All else is from an earlier one.
  std::optional<std::set<SurfaceId>> fresh;
};

// Searches in the background.
class ReachWorker : public QueryWorker<ReachQuery, ReachAnswer> {
 public:
  using QueryWorker::QueryWorker;
  ~ReachWorker() { end(); }

  // With none, it rests. On a large level, what is in `view` is searched first.
  void ask(const std::optional<ReachQuery>& query, const std::optional<Box>& view = {});
  // Until there is a whole answer. After that it may still work on the windows that are rough.
  bool busy() const;
  std::size_t surfaces_so_far() const { return surfaces_so_far_; }
  // Whether the goal is reached, once that is known for the last query.
  std::optional<bool> reaches_goal() const;

 private:
  Task<> answer_in_passes(ReachQuery query, std::optional<Box> view, IsStale is_stale);
  // A failure counts only if it was thorough.
  Task<> seek_goal(const ReachQuery& query, Depth depth, const IsStale& cancelled);
  std::shared_ptr<const SearchResult> goal_search_for(const ReachQuery& query) const;
  // Returns whether there was one to give.
  Task<bool> give_preview(const ReachQuery& query, const Box& view, const IsStale& cancelled);
  // Returns whether it was finished.
  Task<bool> give_answer(const ReachQuery& query, FullEffort effort, const IsStale& cancelled);
  // From the last whole answer, if that has it.
  std::shared_ptr<const Reach> known_reach(const ReachQuery& query, const Tuning& tuning) const;
  // Null if it was given up.
  Task<std::shared_ptr<const Reach>> search(const ReachQuery& query, const Tuning& tuning,
                                            FullEffort effort, const IsStale& cancelled);

  std::shared_ptr<const ReachAnswer> whole_answer_;  // The last that was no preview.
  std::atomic<std::size_t> surfaces_so_far_ = 0;
  std::optional<jumplab::Way> last_way_;  // To the goal.
  mutable std::mutex goal_mutex_;
  std::pair<ReachQuery, std::shared_ptr<const SearchResult>> goal_search_;
};

// Keeps Reach's answer up with the open level and tuning.
class ReachSearch {
 public:
  explicit ReachSearch(const Workbench& bench) : bench_(&bench), worker_(bench.way_of_work) {}

  // Call on each frame. It is compared with the other slot, or else with the saved tuning.
  void follow(bool wanted, const std::optional<Box>& view = {});
  // With no point, from the spawn. A point holds for the open level only.
  void start_from(std::optional<Vec2> point);
  std::optional<Vec2> start() const;
  // What changes are counted against, as in "B".
  std::string_view baseline_name() const { return bench_->document().tunings().baseline_name(); }

  const ReachWorker& worker() const { return worker_; }
  ReachWorker& worker() { return worker_; }
  // Null until there is one for the open level, however stale.
  std::shared_ptr<const ReachAnswer> answer() const;

 private:
  const Workbench* bench_;
  ReachWorker worker_;
  std::optional<Vec2> start_;
  std::size_t level_of_start_ = 0;
};

}  // namespace jumplab
