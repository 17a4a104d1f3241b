#include "analysis/reach/search_stepper.h"

#include <algorithm>

#include "physics/player/triggers.h"

namespace jumplab {

void SearchStepper::change_input(SearchNode& node, const Input& wanted) {
  const Input input = space_->at_full_speed(wanted);
  if (node.ticks > 0 && input == node.input.held_on()) return;
  if (node.ticks > 0) node.path = mark(node);
  node.input = input;
  node.ticks = 0;
}

bool SearchStepper::step(SearchNode& node, Ticks most) {
  Player& player = node.solo.player;
  const bool was_alive = player.alive();
  const Ticks before = node.ticks;
  player.progress.at_goal = false;  // So that each touch is reported. Nothing else reads it.
  const PlayerOutcome outcome = node.solo.run(before == 0 ? node.input : node.input.held_on(),
                                              space_->stage, {most}, node.ticks);

  ticks_run_ += node.ticks - before;
  saw_death_ = saw_death_ || !player.alive();
  // A tick sweeps nothing if it is near nothing, or if it does not move.
  is_in_the_open_ = outcome.path.all().empty() && player.velocity != Vec2{};
  if (was_alive && !is_in_the_open_) note_touches(node, outcome);
  return outcome.blocked;
}

bool SearchStepper::stop_on(SurfaceId surface, SearchNode& node) {
  constexpr int patience = 6;       // Seconds.
  constexpr double at_rest = 1e-4;  // px/s
  const Player& player = node.solo.player;
  for (Ticks waited = 0; waited < patience * space_->second; ++waited) {
    change_input(node, {space_->strategy->braking(player, *space_)});
    step(node);
    if (space_->surfaces.under(node.solo) != surface) return false;
    if (length(player.velocity) < at_rest && !player.state_info().drives) {
      return player.pit.stage == PitStage::none;
    }
  }
  return false;
}

void SearchStepper::note_touches(const SearchNode& node, const PlayerOutcome& outcome) {
  const Terrain& terrain = *space_->stage.terrain;
  const Box box = node.solo.player.box(space_->stage);
  Box near = box;
  for (const Box& swept : outcome.path.all()) near = near.joined(swept);

  bool new_coin_near = false;
  terrain.for_each_thing_meeting(
      near.grown(space_->tile / 8), [&](ThingKind kind, std::uint32_t index, const Box&) {
        if (kind == ThingKind::mover) movers_met_.insert(index);
        new_coin_near = new_coin_near || (kind == ThingKind::coin && !coins_.contains(index));
      });
  if (!new_coin_near) return;
  for_each_coin_touched(box, outcome, terrain, [&](std::uint32_t coin) {
    if (!coins_.contains(coin)) coins_[coin] = mark(node);
  });
}

}  // namespace jumplab
