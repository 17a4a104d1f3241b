#include "session/workbench/reach_search.h"

#include <algorithm>
#include <chrono>

namespace jumplab {

void ReachWorker::ask(const std::optional<ReachQuery>& query, const std::optional<Box>& view) {
  work_on(query, [this, view](const ReachQuery& asked, IsStale is_stale) {
    return answer_in_passes(asked, view, std::move(is_stale));
  });
}

bool ReachWorker::busy() const {
  const std::shared_ptr<const ReachAnswer> latest = answer();
  return wanted() && (!latest || latest->query != *wanted() || latest->fresh);
}

std::optional<bool> ReachWorker::reaches_goal() const {
  const auto search = wanted() ? goal_search_for(*wanted()) : nullptr;
  return search ? std::optional(search->ways.front().has_value()) : std::nullopt;
}

std::shared_ptr<const SearchResult> ReachWorker::goal_search_for(const ReachQuery& query) const {
  const std::scoped_lock lock(goal_mutex_);
  return goal_search_.first == query ? goal_search_.second : nullptr;
}

Task<> ReachWorker::seek_goal(const ReachQuery& query, Depth depth, const IsStale& cancelled) {
  // Keys are fetched one by one, which only the whole of Reach does.
  if (!query.terrain->level().goal || query.terrain->flags().is_in_use() ||
      goal_search_for(query)) {
    co_return Done();
  }
  const Start start{query.terrain, query.tuning, query.seed};
  const ReachOptions options{.from = query.from, .cancelled = cancelled};
  const auto search = std::make_shared<const SearchResult>(
      co_await search_for_goal(start, options, depth, last_way_ ? &*last_way_ : nullptr));
  const auto& way = search->ways.front();
  if (way) last_way_ = way;
  if (way || (depth == Depth::thorough && !search->cut_short)) {
    const std::scoped_lock lock(goal_mutex_);
    goal_search_ = {query, search};
  }
  co_return Done();
}

// The first pass may finish though it is stale, or nothing would show while a slider moves.
Task<> ReachWorker::answer_in_passes(ReachQuery query, std::optional<Box> view, IsStale is_stale) {
  constexpr auto grace = std::chrono::milliseconds(300);
  const auto deadline = std::chrono::steady_clock::now() + grace;

  const IsStale is_long_stale = [&] {
    return is_ending() || (is_stale() && std::chrono::steady_clock::now() > deadline);
  };

  co_await seek_goal(query, Depth::quick, is_stale);
  bool previewed = false;
  if (view) previewed = co_await give_preview(query, *view, is_long_stale);
  const IsStale& cancelled = previewed ? is_stale : is_long_stale;
  co_await seek_goal(query, Depth::thorough, cancelled);
  const bool finished = co_await give_answer(query, FullEffort::for_the_route, cancelled);
  if (!finished) co_return Done();

  const Reach& found = *whole_answer_->reach;
  if (found.space->is_small() && !found.stopped &&
      std::ranges::any_of(found.jumps, &Jump::is_rough)) {
    co_await give_answer(query, FullEffort::for_all, is_stale);
  }
  co_return Done();
}

Task<bool> ReachWorker::give_preview(const ReachQuery& query, const Box& view,
                                     const IsStale& cancelled) {
  if (!whole_answer_ || known_reach(query, query.tuning)) co_return false;
  const std::shared_ptr<const Reach> earlier = known_reach(query, whole_answer_->query.tuning);
  if (!earlier) co_return false;
  std::optional<ReachPreview> preview =
      co_await preview_reach(*earlier, query.tuning, view, cancelled);
  if (!preview) co_return false;

  ReachAnswer next{query};
  if (query.baseline) next.baseline = known_reach(query, *query.baseline);
  if (next.baseline) next.changes = changes_between(*next.baseline, *preview);
  next.reach = std::make_shared<const Reach>(std::move(preview->reach));
  next.fresh = std::move(preview->fresh);
  publish(std::make_shared<const ReachAnswer>(std::move(next)));
  co_return true;
}

Task<bool> ReachWorker::give_answer(const ReachQuery& query, FullEffort effort,
                                    const IsStale& cancelled) {
  ReachAnswer next{
      query, effort == FullEffort::for_the_route ? known_reach(query, query.tuning) : nullptr};
  if (!next.reach) next.reach = co_await search(query, query.tuning, effort, cancelled);
  if (next.reach && query.baseline) {
    next.baseline = known_reach(query, *query.baseline);
    if (!next.baseline) next.baseline = co_await search(query, *query.baseline, effort, cancelled);
  }
  if (next.baseline) next.changes = changes_between(*next.baseline, *next.reach);
  if (cancelled()) co_return false;
  publish(whole_answer_ = std::make_shared<const ReachAnswer>(std::move(next)));
  co_return true;
}

std::shared_ptr<const Reach> ReachWorker::known_reach(const ReachQuery& query,
                                                      const Tuning& tuning) const {
  const ReachAnswer* const last = whole_answer_.get();
  if (last == nullptr || last->query.terrain != query.terrain || last->query.from != query.from ||
      last->query.seed != query.seed) {
    return nullptr;
  }
  if (last->query.tuning == tuning) return last->reach;
  return last->query.baseline == tuning ? last->baseline : nullptr;
}

Task<std::shared_ptr<const Reach>> ReachWorker::search(const ReachQuery& query,
                                                       const Tuning& tuning, FullEffort effort,
                                                       const IsStale& cancelled) {
  surfaces_so_far_ = 0;
  const unsigned spare_cores = std::max(std::thread::hardware_concurrency(), 2U) - 1;
  const ReachOptions options{
      .from = query.from,
      .full_effort = effort,
      .threads = has_thread() ? spare_cores : 1,
      .cancelled = cancelled,
      .progress = [this](std::size_t surfaces, std::int64_t) { surfaces_so_far_ = surfaces; },
      .goal_search = tuning == query.tuning ? goal_search_for(query) : nullptr};
  const Start start{query.terrain, tuning, query.seed};
  Reach found = co_await search_reach(start, options);
  co_return cancelled() ? nullptr : std::make_shared<const Reach>(std::move(found));
}

void ReachSearch::follow(bool wanted, const std::optional<Box>& view) {
  if (!wanted) return worker_.ask(std::nullopt);
  const Document& document = bench_->document();
  worker_.ask(
      ReachQuery{document.levels().open().current, document.tuning(),
                 bench_->simulation().fresh_start().seed, start(), document.tunings().baseline()},
      view);
}

void ReachSearch::start_from(std::optional<Vec2> point) {
  start_ = point;
  level_of_start_ = bench_->document().levels().open_index();
}

std::optional<Vec2> ReachSearch::start() const {
  return level_of_start_ == bench_->document().levels().open_index() ? start_ : std::nullopt;
}

std::shared_ptr<const ReachAnswer> ReachSearch::answer() const {
  std::shared_ptr<const ReachAnswer> answer = worker_.answer();
  return answer && bench_->document().levels().open_had(answer->query.terrain) ? answer : nullptr;
}

}  // namespace jumplab
