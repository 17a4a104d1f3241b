#include "physics/player/step.h"

#include "physics/collision/queries.h"
#include "physics/player/explain.h"
#include "physics/player/jump_buffer.h"
#include "physics/player/pits.h"
#include "physics/player/player_tick.h"
#include "physics/player/side_view.h"
#include "physics/player/top_view.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

void wait_to_respawn(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.died(Death::sinking)) player.pit.stage = PitStage::doomed;
  if (!player.since(Since::death).reached(tick.stage.ticks(respawn_delay))) return;
  place_player(player, player.progress.respawn_point, tick.stage, tick.around);
  tick.outcome.events.add(Event::respawn);
  tick.outcome.teleported = true;
}

// A crushed player stays under the mover.
void leave_solids(PlayerTick& tick) {
  Player& player = tick.player;
  const Surroundings around =
      player.alive() ? tick.around.at_tick_start() : tick.around.without_movers();
  if (!overlapped_by(tick.box(), around)) return;
  const Vec2 free = nearest_free_position(player.position, tick.body(), around);
  if (free == player.position) return;
  player.position = free;
  player.ground = {};
  tick.outcome.teleported = true;
}

// A run downhill would bring the feet back above it, so for a moment it is not there.
void leave_out_dropped_line(Player& player, const Stage& stage, Surroundings& around) {
  constexpr double moment = 0.2;  // Seconds.
  Stopwatch& drop = player.since(Since::drop_through_line);
  if (!drop.running()) return;
  const bool has_other_ground = player.grounded || player.ground.kind != ObstacleId::Kind::line;
  if (has_other_ground || drop.reached(stage.ticks(moment))) return drop.stop();
  around = around.without_line(player.ground.index);
}

void steer_and_move(PlayerTick& tick) {
  tick.stage.view() == View::side ? step_side(tick) : step_top(tick);
}

void live_one_tick(PlayerTick& tick) {
  const bool began_on_ground = tick.player.grounded;
  if (!tick.stage.level().zones.empty()) tick.flow = tick.stage.flow_at(tick.box());
  buffer_jump_press(tick);
  meet_movers(tick);
  if (tick.player.alive()) feel_pits(tick);
  if (tick.player.alive()) steer_and_move(tick);
  if (tick.player.alive()) touch_triggers(tick);
  forget_stale_press(tick, began_on_ground);
}

PlayerOutcome step_on_stage(Player& player, const Input& input, const Stage& stage,
                            const Surroundings& whole_level, PlayerReport* observer) {
  const Neighbourhood near = whole_level.neighbourhood_of(
      player.box(stage).swept(player.velocity * stage.dt).grown(stage.level().tile / 8));
  Surroundings around = whole_level.knowing(near);
  leave_out_dropped_line(player, stage, around);
  PlayerOutcome outcome;
  PlayerTick tick{player, input, stage, around, outcome, observer};
  tick.begin();
  leave_solids(tick);

  const auto play = player.alive() ? live_one_tick : wait_to_respawn;
  if (observer == nullptr) {
    play(tick);
    return outcome;
  }
  const Player before = player;
  observer->clear();
  play(tick);
  observer->events = outcome.events;
  explain_presses({before, player, input, stage, around}, *observer);
  return outcome;
}

}  // namespace

void place_player(Player& player, Vec2 point, const Stage& stage, const Surroundings& around) {
  player = {.position = nearest_free_position(point, stage.upright_body, around),
            .grounded = stage.view() == View::top,
            .progress = player.progress,
            .random = player.random};
}

PlayerOutcome step_player(Player& player, const Input& input, const Stage& stage,
                          const Surroundings& around, PlayerReport* observer) {
  if (const std::optional<Stage> zoned = stage.in_zones_at(player.box(stage))) {
    return step_on_stage(player, input, *zoned, around.on(*zoned), observer);
  }
  return step_on_stage(player, input, stage, around, observer);
}

void convert_timers(Player& player, int old_rate, int new_rate) {
  for (Stopwatch& timer : player.timers) timer.convert(old_rate, new_rate);
  PitMemory& pit = player.pit;
  for (Stopwatch* timer :
       {&pit.in_contact, &pit.slipping, &pit.doomed, &pit.clear_on_ground, &pit.same_weights}) {
    timer->convert(old_rate, new_rate);
  }
}

}  // namespace jumplab
