#include "analysis/history/what_if.h"

#include <algorithm>
#include <utility>

namespace jumplab {
namespace {

bool teleports_player(const Script::TimedChange& timed) {
  return starts_afresh(timed.change) || std::holds_alternative<PlacePlayer>(timed.change);
}

std::vector<PathPoint> run_player_alone(const Script& script, const Simulation& from,
                                        const Tuning& tuning, TickNumber last_tick) {
  const Stage stage = from.stage().retuned(tuning);
  Solo solo = Solo::from(from, stage);
  const Player& player = solo.player;

  std::vector<PathPoint> path{{player.position}};
  for (TickNumber tick = from.world().tick + 1; tick <= last_tick && player.alive(); ++tick) {
    if (std::ranges::any_of(script.changes_after(tick - 1), teleports_player)) break;
    const Events events = solo.step(script.input_at(tick), stage).events;
    path.push_back({player.position, events});
    if (events.has(Event::goal)) break;
  }
  return path;
}

}  // namespace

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
  if (stage_.rules.revision != simulation.stage().rules.revision) {
    stage_ = {stage_.terrain, stage_.tuning, simulation.stage().rules.revision};
  }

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

FuturePath future_path(const History& history, const Simulation& from, const Tuning& tuning,
                       TickNumber last_tick) {
  const TickNumber first_tick = from.world().tick;
  last_tick = std::min(last_tick, history.last_tick());

  FuturePath path{{from.player().position},
                  run_player_alone(history.script(), from, tuning, last_tick)};
  for (TickNumber tick = first_tick + 1; tick <= last_tick && !history.sample(tick).teleported;
       ++tick) {
    path.played.push_back(history.sample(tick).position);
  }
  for (std::size_t index = 0; index < std::min(path.played.size(), path.retuned.size()); ++index) {
    path.differs = path.differs || path.played[index] != path.retuned[index].position;
  }
  return path;
}

}  // namespace jumplab
