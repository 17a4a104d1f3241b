#include "session/play/play_mode.h"

namespace jumplab {

void PlayMode::begin(const Run& run) {
  phase_ = Phase::ready;
  start_ = run.simulation().fresh_start();
  start_tick_ = run.shown().tick();
  standing_ = Standing::fair;
  best_ = best_runs_.find(start_);
}

bool PlayMode::waits_at_start(Run& run) {
  if (phase_ == Phase::ready && run.tape()) phase_ = Phase::playing;
  if (phase_ != Phase::ready || run.paused()) return false;
  // The first tick finds the floor, without which the first jump would come to nothing.
  if (run.shown().tick() == start_tick_) run.run_ticks(1);
  if (run.controls().is_touched()) phase_ = Phase::playing;
  return phase_ == Phase::ready;
}

void PlayMode::follow(Run& run, Messages& messages) {
  constexpr double seconds_after_goal = 0.8;
  if (phase_ == Phase::ready && run.shown().tick() > start_tick_ + 1) phase_ = Phase::playing;
  if (phase_ != Phase::playing) return;
  const World& world = run.simulation().world();
  if (standing_ == Standing::fair && !is_fair(run)) standing_ = Standing::practice;
  if (!world.goal_time) return;
  if (standing_ == Standing::fair) keep_time(run, messages);
  if (world.time < *world.goal_time + seconds_after_goal) return;
  phase_ = Phase::finished;
  run.set_paused(true);
}

void PlayMode::visit_lab(const Run& run) {
  phase_ = Phase::in_lab;
  left_at_ = run.simulation().world();
}

void PlayMode::come_back(const Run& run) {
  const World& world = run.simulation().world();
  const bool same_try = start_.terrain == run.simulation().stage().terrain &&
                        (left_at_ == world ||
                         (standing_ == Standing::timed && left_at_.goal_time == world.goal_time));
  if (!same_try || world.time == 0) begin(run);
  if (!same_try && world.time > 0) standing_ = Standing::practice;
  const bool at_start = standing_ == Standing::fair && run.shown().tick() <= start_tick_ + 1;
  phase_ = at_start ? Phase::ready : Phase::playing;
}

// A tuning that is switched and switched back during a pause has had no part.
bool PlayMode::is_fair(const Run& run) const {
  return !run.tape() && !run.shown().tally.meddled_with &&
         (run.paused() || run.simulation().tuning() == start_.tuning);
}

void PlayMode::keep_time(const Run& run, Messages& messages) {
  const Simulation& simulation = run.simulation();
  const TickNumber goal_tick =
      start_tick_ + simulation.stage().ticks(simulation.world().goal_time.value_or(0));
  Script script(start_);
  for (TickNumber tick = start_tick_ + 1; tick <= goal_tick; ++tick) {
    script.add(run.history().script().input_at(tick));
  }
  standing_ = Standing::timed;
  messages.attempt([&] { best_runs_.offer(script); });
}

}  // namespace jumplab
