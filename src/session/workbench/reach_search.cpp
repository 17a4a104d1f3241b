#include "session/workbench/reach_search.h"

#include <algorithm>
#include <chrono>

namespace jumplab {

void ReachWorker::ask(const std::optional<ReachQuery>& query, const std::optional<Box>& view) {
  if (query == wanted_) return;
  wanted_ = query;
  if (!query) return worker_.give({});
  worker_.give([this, asked = *query, view](const Cancelled& is_stale) {
    answer_in_passes(asked, view, is_stale);
  });
}

bool ReachWorker::busy() const {
  const std::shared_ptr<const ReachAnswer> latest = answer();
  return wanted_ && (!latest || latest->query != *wanted_ || latest->fresh);
}

// The first pass may finish though it is stale, or nothing would show while a slider moves.
void ReachWorker::answer_in_passes(const ReachQuery& query, const std::optional<Box>& view,
                                   const Cancelled& is_stale) {
  constexpr auto grace = std::chrono::milliseconds(300);
  const auto deadline = std::chrono::steady_clock::now() + grace;

  const Cancelled is_long_stale = [&] {
    return worker_.is_ending() || (is_stale() && std::chrono::steady_clock::now() > deadline);
  };

  const bool previewed = view && give_preview(query, *view, is_long_stale);
  if (!give_answer(query, FullEffort::for_the_route, previewed ? is_stale : is_long_stale)) return;
  const Reach& found = *whole_answer_->reach;
  if (found.course->is_small() && !found.stopped &&
      std::ranges::any_of(found.jumps, &Jump::is_rough)) {
    give_answer(query, FullEffort::for_all, is_stale);
  }
}

bool ReachWorker::give_preview(const ReachQuery& query, const Box& view,
                               const Cancelled& cancelled) {
  if (!whole_answer_ || known_reach(query, query.tuning)) return false;
  const std::shared_ptr<const Reach> earlier = known_reach(query, whole_answer_->query.tuning);
  std::optional<ReachPreview> preview =
      earlier ? preview_reach(*earlier, query.tuning, view, cancelled) : std::nullopt;
  if (!preview) return false;

  ReachAnswer next{query};
  if (query.baseline) next.baseline = known_reach(query, *query.baseline);
  if (next.baseline) next.changes = changes_between(*next.baseline, *preview);
  next.reach = std::make_shared<const Reach>(std::move(preview->reach));
  next.fresh = std::move(preview->fresh);
  publish(std::move(next));
  return true;
}

bool ReachWorker::give_answer(const ReachQuery& query, FullEffort effort,
                              const Cancelled& cancelled) {
  ReachAnswer next{
      query, effort == FullEffort::for_the_route ? known_reach(query, query.tuning) : nullptr};
  if (!next.reach) next.reach = search(query, query.tuning, effort, cancelled);
  if (next.reach && query.baseline) {
    next.baseline = known_reach(query, *query.baseline);
    if (!next.baseline) next.baseline = search(query, *query.baseline, effort, cancelled);
  }
  if (next.baseline) next.changes = changes_between(*next.baseline, *next.reach);
  if (cancelled()) return false;
  publish(std::move(next));
  return true;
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

std::shared_ptr<const Reach> ReachWorker::search(const ReachQuery& query, const Tuning& tuning,
                                                 FullEffort effort, const Cancelled& cancelled) {
  surfaces_so_far_ = 0;
  const ReachOptions options{
      .from = query.from,
      .full_effort = effort,
      .threads = std::max(std::thread::hardware_concurrency(), 2U) - 1,  // One is the window's.
      .cancelled = cancelled,
      .progress = [this](std::size_t surfaces, std::int64_t) { surfaces_so_far_ = surfaces; }};
  auto found =
      std::make_shared<const Reach>(find_reach({query.terrain, tuning, query.seed}, options));
  return cancelled() ? nullptr : found;
}

void ReachWorker::publish(ReachAnswer answer) {
  auto shared = std::make_shared<const ReachAnswer>(std::move(answer));
  if (!shared->fresh) whole_answer_ = shared;
  answer_.set(std::move(shared));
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
