#include "session/workbench/reach_search.h"

namespace jumplab {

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
