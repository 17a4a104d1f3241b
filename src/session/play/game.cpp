#include "session/play/game.h"
#include <fmt/ranges.h>
#include "files/formats/tuning_file.h"

namespace jumplab {

std::string what_differs(const Tunings& tunings) {
  constexpr std::size_t most_told = 2;
  const TuningDraft& a = *tunings.in(Slot::a);
  const TuningDraft& b = *tunings.in(Slot::b);
  std::vector<std::string> values;
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(a.current) == parameter.get(b.current)) continue;
    values.push_back(fmt::format("{} is {} in A, and {} in B.", parameter.key,
                                 value_text(parameter, parameter.get(a.current)),
                                 value_text(parameter, parameter.get(b.current))));
  }
  if (values.empty()) return "A and B are the same.";
  if (values.size() <= most_told) return fmt::to_string(fmt::join(values, " "));
  if (a.origin().name() == name_of(Slot::a)) {
    return "They differ in " + keys_that_differ(a.current, b.current) + ".";
  }
  return fmt::format("A is {}, and B is {}.", in_quotes(a.origin().name()),
                     in_quotes(b.origin().name()));
}

void Game::begin(const Run& run) {
  mode_->enter(Mode::ready);
  start_ = run.simulation().fresh_start();
  start_tick_ = run.shown().tick();
  standing_ = Standing::fair;
  best_ = best_runs_.find(start_);
}

bool Game::waits_at_start(Run& run) {
  if (mode_->is(Mode::ready) && run.tape()) mode_->enter(Mode::playing);
  if (!mode_->is(Mode::ready) || run.paused()) return false;
  // The first tick finds the floor, without which the first jump would come to nothing.
  if (run.shown().tick() == start_tick_) run.run_ticks(1);
  if (run.controls().is_touched()) mode_->enter(Mode::playing);
  return mode_->is(Mode::ready);
}

void Game::follow(Run& run, Messages& messages) {
  constexpr double seconds_after_goal = 0.8;
  if (mode_->is(Mode::ready) && run.shown().tick() > start_tick_ + 1) mode_->enter(Mode::playing);
  if (!mode_->is(Mode::playing)) return;
  const World& world = run.simulation().world();
  if (standing_ == Standing::fair && !is_fair(run)) standing_ = Standing::practice;
  if (!world.goal_time) return;
  if (standing_ == Standing::fair) keep_time(run, messages);
  if (world.time < *world.goal_time + seconds_after_goal) return;
  mode_->enter(Mode::finished);
  run.set_paused(true);
}

void Game::visit_lab(const Run& run) {
  mode_->enter(Mode::lab);
  left_at_ = run.simulation().world();
}

void Game::come_back(const Run& run) {
  const World& world = run.simulation().world();
  const bool same_try = start_.terrain == run.simulation().stage().terrain &&
                        (left_at_ == world ||
                         (standing_ == Standing::timed && left_at_.goal_time == world.goal_time));
  if (!same_try || world.time == 0) begin(run);
  if (!same_try && world.time > 0) standing_ = Standing::practice;
  const bool at_start = standing_ == Standing::fair && run.shown().tick() <= start_tick_ + 1;
  mode_->enter(at_start ? Mode::ready : Mode::playing);
}

// A tuning that is switched and switched back during a pause has had no part.
bool Game::is_fair(const Run& run) const {
  return !run.tape() && !run.shown().tally.meddled_with &&
         (run.paused() || run.simulation().tuning() == start_.tuning);
}

void Game::keep_time(const Run& run, Messages& messages) {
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
