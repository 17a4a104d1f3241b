#include "analysis/reach/search_stepper.h"

#include <algorithm>

#include "physics/player/triggers.h"

namespace jumplab {

void SearchStepper::change_input(Walker& walker, const Input& wanted) {
  const Input input = course_->at_full_speed(wanted);
  if (walker.ticks > 0 && input == walker.input.held_on()) return;
  if (walker.ticks > 0) walker.node = mark(walker);
  walker.input = input;
  walker.ticks = 0;
}

bool SearchStepper::step(Walker& walker, Ticks most) {
  Player& player = walker.solo.player;
  const bool was_alive = player.alive();
  const Ticks before = walker.ticks;
  player.progress.at_goal = false;  // So that each touch is reported. Nothing else reads it.
  const PlayerOutcome outcome = walker.solo.run(before == 0 ? walker.input : walker.input.held_on(),
                                                course_->stage, {most}, walker.ticks);

  ticks_run_ += walker.ticks - before;
  saw_death_ = saw_death_ || !player.alive();
  // A tick sweeps nothing if it is near nothing, or if it does not move.
  is_in_the_open_ = outcome.path.all().empty() && player.velocity != Vec2{};
  if (was_alive && !is_in_the_open_) note_touches(walker, outcome);
  return outcome.blocked;
}

bool SearchStepper::stop_on(SurfaceId surface, Walker& walker) {
  constexpr int patience = 6;       // Seconds.
  constexpr double at_rest = 1e-4;  // px/s
  const Player& player = walker.solo.player;
  for (Ticks waited = 0; waited < patience * course_->second; ++waited) {
    change_input(walker, {course_->strategy->braking(player, *course_)});
    step(walker);
    if (course_->surfaces.under(walker.solo) != surface) return false;
    if (length(player.velocity) < at_rest && !player.state_info().drives) {
      return player.pit.stage == PitStage::none;
    }
  }
  return false;
}

void SearchStepper::note_touches(const Walker& walker, const PlayerOutcome& outcome) {
  const Terrain& terrain = *course_->stage.terrain;
  const Box box = walker.solo.player.box(course_->stage);
  Box near = box;
  for (const Box& swept : outcome.path.all()) near = near.joined(swept);

  bool new_coin_near = false;
  terrain.for_each_thing_meeting(
      near.grown(course_->tile / 8), [&](ThingKind kind, std::uint32_t index, const Box&) {
        if (kind == ThingKind::mover) movers_met_.insert(index);
        new_coin_near = new_coin_near || (kind == ThingKind::coin && !coins_.contains(index));
      });
  if (!new_coin_near) return;
  for_each_coin_touched(box, outcome, terrain, [&](std::uint32_t coin) {
    if (!coins_.contains(coin)) coins_[coin] = mark(walker);
  });
}

}  // namespace jumplab
