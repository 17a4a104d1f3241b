#include "session/workbench/workbench.h"

namespace jumplab {

void Workbench::follow_reach(bool wanted) {
  if (!wanted) return reach_.ask(std::nullopt);
  const Tunings& tunings = document_.tunings();
  const Tuning& baseline =
      tunings.other() ? tunings.other()->current : tunings.open().saved.file.tuning;
  reach_.ask(ReachQuery{document_.levels().open().current, document_.tuning(),
                        simulation().fresh_start().seed, search_start(),
                        baseline == document_.tuning() ? std::nullopt : std::optional(baseline)});
}

void Workbench::search_from(std::optional<Vec2> point) {
  search_start_.reset();
  if (point) search_start_ = {document_.levels().open_index(), *point};
}

std::optional<Vec2> Workbench::search_start() const {
  if (!search_start_ || search_start_->first != document_.levels().open_index()) {
    return std::nullopt;
  }
  return search_start_->second;
}

std::shared_ptr<const ReachAnswer> Workbench::reach() const {
  std::shared_ptr<const ReachAnswer> answer = reach_.answer();
  return answer && document_.levels().open_had(answer->query.terrain) ? answer : nullptr;
}

}  // namespace jumplab
