#include "analysis/reach/verdict.h"

#include <algorithm>

namespace jumplab {

bool GoalVerdict::start_is_a_guess() const {
  return std::ranges::any_of(doubts, [](Doubt doubt) { return doubt != Doubt::several_exits; });
}

GoalVerdict verdict_of(const Reach& reach) {
  GoalVerdict verdict{reach.goal_proof ? GoalVerdict::Kind::reached : GoalVerdict::Kind::not_found,
                      reach.course->stage.level().doubts};
  std::erase_if(verdict.doubts, [&](Doubt doubt) {
    return doubt == Doubt::several_exits ? reach.has_goal() : reach.from.has_value();
  });
  if (verdict.start_is_a_guess() || (reach.stopped && !reach.goal_proof)) {
    verdict.kind = GoalVerdict::Kind::unknown;
  }
  if (!reach.has_goal()) verdict.kind = GoalVerdict::Kind::none;
  return verdict;
}

}  // namespace jumplab
