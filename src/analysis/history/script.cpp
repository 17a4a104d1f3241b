#include "analysis/history/script.h"

#include <algorithm>

namespace jumplab {
namespace {

// A drag during a pause sets one value again and again, and only the last counts. The tick rate is
// the exception: each change of it rounds the running timers.
bool overrides(const Change& later, const Change& earlier) {
  const auto* first = std::get_if<Setting>(&earlier);
  const auto* second = std::get_if<Setting>(&later);
  return first != nullptr && second != nullptr && first->parameter == second->parameter &&
         first->parameter->unit != Unit::hertz;
}

}  // namespace

void Script::add(const Input& input, TickNumber ticks) {
  if (ticks == 0) return;
  if (inputs_.empty() || input != inputs_.back().input.held_on()) {
    inputs_.push_back({last_tick_ + 1, input});
  }
  last_tick_ += ticks;
}

void Script::add(const Change& change) {
  if (!changes_after(last_tick_).empty() && overrides(change, changes_.back().change)) {
    changes_.pop_back();
  }
  changes_.push_back({last_tick_, change});
}

void Script::cut_after(TickNumber tick) {
  inputs_.erase(run_after(tick), inputs_.end());
  changes_.erase(std::ranges::lower_bound(changes_, tick, {}, &TimedChange::after_tick),
                 changes_.end());
  last_tick_ = tick;
}

Input Script::input_at(TickNumber tick) const {
  const InputRun& run = *(run_after(tick) - 1);
  return run.first_tick == tick ? run.input : run.input.held_on();
}

TickNumber Script::input_lasts_until(TickNumber tick) const {
  const auto next = run_after(tick);
  return next == inputs_.end() ? last_tick_ : next->first_tick - 1;
}

std::span<const Script::TimedChange> Script::changes_after(TickNumber tick) const {
  return {std::ranges::lower_bound(changes_, tick, {}, &TimedChange::after_tick),
          std::ranges::upper_bound(changes_, tick, {}, &TimedChange::after_tick)};
}

std::vector<Script::InputRun>::const_iterator Script::run_after(TickNumber tick) const {
  return std::ranges::upper_bound(inputs_, tick, {}, &InputRun::first_tick);
}

}  // namespace jumplab
