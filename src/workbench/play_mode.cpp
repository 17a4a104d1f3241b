#include "workbench/play_mode.h"

namespace jumplab {

void PlayMode::begin(const Run& run) {
  phase_ = Phase::playing;
  start_ = run.simulation().fresh_start();
  start_tick_ = run.shown().tick();
  counts_ = true;
  timed_ = false;
  best_ = best_runs_.find(start_);
}

void PlayMode::follow(Run& run, Messages& messages) {
  constexpr double seconds_after_goal = 0.8;  // Also so that a last jump press chooses nothing.
  if (phase_ != Phase::playing) return;
  const World& world = run.simulation().world();
  const bool retuned = run.simulation().tuning() != start_.tuning;
  if (retuned && world.time == 0) return begin(run);
  if (!timed_ && (run.tape() || run.shown().tally.meddled_with || (retuned && !run.paused()))) {
    counts_ = false;
  }
  if (!world.goal_time) return;
  if (!std::exchange(timed_, true) && counts_) keep_time(run, messages);
  if (world.time < *world.goal_time + seconds_after_goal) return;
  phase_ = Phase::finished;
  run.set_paused(true);
}

void PlayMode::visit_lab(const Run& run) {
  phase_ = Phase::in_lab;
  left_at_ = run.simulation().world();
}

void PlayMode::come_back(const Run& run) {
  const bool untouched =
      left_at_ == run.simulation().world() && start_.terrain == run.simulation().stage().terrain;
  left_at_.reset();
  phase_ = Phase::playing;
  if (untouched) return;
  begin(run);
  counts_ = run.simulation().world().time == 0;
}

void PlayMode::keep_time(const Run& run, Messages& messages) {
  const Simulation& simulation = run.simulation();
  const TickNumber goal_tick =
      start_tick_ + simulation.stage().ticks(simulation.world().goal_time.value_or(0));
  Script script(start_);
  for (TickNumber tick = start_tick_ + 1; tick <= goal_tick; ++tick) {
    script.add(run.history().script().input_at(tick));
  }
  messages.attempt([&] { best_runs_.offer(script); });
}

}  // namespace jumplab
