#include "analysis/history/ghost.h"

#include <utility>

namespace jumplab {

Ghost::Ghost(const Simulation& simulation, const Tuning& tuning)
    : tuning_(tuning), stage_(simulation.stage().retuned(tuning)) {
  rejoin(simulation);
}

void Ghost::follow(const Simulation& simulation, bool rejoins_on_landing) {
  const World& world = simulation.world();
  if (world.tick != followed_tick_ + 1 || world.teleports != followed_teleports_) {
    return rejoin(simulation);
  }
  followed_tick_ = world.tick;
  stage_.rules = simulation.stage().rules;

  const bool takes_off = world.previous_player.grounded && !world.player.grounded;
  if (rejoins_on_landing && player_has_landed_ && takes_off) {
    become(world.previous_player, world.previous_time, simulation);
  }
  previous_position_ = player().position;
  step_until(world.time, simulation.report().input);

  player_has_landed_ = player_has_landed_ || simulation.report().player.events.has(Event::land);
  if (rejoins_on_landing && player_has_landed_ && (player().grounded || !player().alive())) {
    become(world.player, world.time, simulation);
  }
}

void Ghost::rejoin(const Simulation& simulation) {
  if (stage_.terrain != simulation.stage().terrain) stage_ = simulation.stage().retuned(tuning_);
  become(simulation.player(), simulation.world().time, simulation);
  followed_tick_ = simulation.world().tick;
  followed_teleports_ = simulation.world().teleports;
  flight_.clear();
}

Box Ghost::box(double share) const {
  return player().body(stage_).moved(blend(previous_position_, player().position, share));
}

void Ghost::become(const Player& player, double time, const Simulation& simulation) {
  solo_ = {player, time};
  convert_timers(solo_.player, simulation.tuning().world.tick_rate, tuning_.world.tick_rate);
  previous_position_ = player.position;
  pending_ = {};
  player_has_landed_ = false;
}

void Ghost::step_until(double time, const Input& input) {
  constexpr double longest_flight_seconds = 5;
  const Input earlier = std::exchange(pending_, input);
  for (const ButtonInfo& button : button_table) {
    button.in(pending_).pressed |= button.in(earlier).pressed;
  }
  while (solo_.time + stage_.dt / 2 < time) {
    const Player before = player();
    if (solo_.step(pending_, stage_).teleported) previous_position_ = player().position;
    pending_ = pending_.held_on();
    if (before.grounded && !player().grounded) flight_ = {before.position};
    if (before.alive() && !before.grounded) flight_.push_back(player().position);
    if (std::ssize(flight_) > stage_.ticks(longest_flight_seconds)) flight_.pop_front();
  }
}

}  // namespace jumplab
