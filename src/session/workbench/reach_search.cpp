#include "session/workbench/reach_search.h"

#include <chrono>

namespace jumplab {

ReachWorker::~ReachWorker() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void ReachWorker::ask(const std::optional<ReachQuery>& query) {
  const std::scoped_lock lock(mutex_);
  if (query == wanted_) return;
  wanted_ = query;
  ++asked_;
  if (!thread_.joinable()) thread_ = std::thread(&ReachWorker::work, this);
  changed_.notify_all();
}

std::shared_ptr<const ReachAnswer> ReachWorker::answer() const {
  const std::scoped_lock lock(mutex_);
  return answer_;
}

bool ReachWorker::busy() const {
  const std::scoped_lock lock(mutex_);
  return has_work();
}

void ReachWorker::wait() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !has_work(); });
}

void ReachWorker::work() {
  // A quick search may finish though it is stale, or nothing would show while a slider moves.
  constexpr auto grace = std::chrono::milliseconds(300);
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return ending_ || has_work(); });
    if (ending_) return;
    ReachAnswer next{*wanted_};
    const std::int64_t asked = asked_;
    lock.unlock();

    const auto deadline = std::chrono::steady_clock::now() + grace;
    const auto cancelled = [&] {
      return ending_ || (asked_ != asked && std::chrono::steady_clock::now() > deadline);
    };
    next.reach = search(next.query, next.query.tuning, cancelled);
    if (next.reach && next.query.baseline) {
      next.baseline = search(next.query, *next.query.baseline, cancelled);
    }
    if (next.baseline) next.changes = changes_between(*next.baseline, *next.reach);

    std::shared_ptr<const ReachAnswer> done =
        cancelled() ? nullptr : std::make_shared<const ReachAnswer>(std::move(next));
    lock.lock();
    if (done) answer_.swap(done);
    changed_.notify_all();
  }
}

std::shared_ptr<const Reach> ReachWorker::search(const ReachQuery& query, const Tuning& tuning,
                                                 const std::function<bool()>& cancelled) {
  const std::shared_ptr<const ReachAnswer> last = answer();
  if (last && last->query.terrain == query.terrain && last->query.from == query.from &&
      last->query.seed == query.seed) {
    if (last->query.tuning == tuning) return last->reach;
    if (last->query.baseline == tuning) return last->baseline;
  }
  surfaces_so_far_ = 0;
  const ReachOptions options{
      .from = query.from,
      .threads = std::max(std::thread::hardware_concurrency(), 2U) - 1,  // One is the window's.
      .cancelled = cancelled,
      .progress = [this](std::size_t surfaces, std::int64_t) { surfaces_so_far_ = surfaces; }};
  auto found =
      std::make_shared<const Reach>(find_reach({query.terrain, tuning, query.seed}, options));
  return cancelled() ? nullptr : found;
}

void ReachSearch::follow(bool wanted) {
  if (!wanted) return worker_.ask(std::nullopt);
  const Document& document = bench_->document();
  const std::optional<TuningDraft>& other = document.tunings().other();
  const Tuning& baseline = other ? other->current : document.draft().saved.file.tuning;
  worker_.ask(ReachQuery{document.levels().open().current, document.tuning(),
                         bench_->simulation().fresh_start().seed, start(),
                         baseline == document.tuning() ? std::nullopt : std::optional(baseline)});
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
