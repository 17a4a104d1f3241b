#include "physics/player/step.h"

#include <utility>

#include "physics/collision/depenetration.h"
#include "physics/player/explain.h"
#include "physics/player/pits.h"
#include "physics/player/player_tick.h"
#include "physics/player/riding.h"
#include "physics/player/side_view.h"
#include "physics/player/top_view.h"
#include "physics/player/triggers.h"

namespace jumplab {
namespace {

void wait_to_respawn(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.life == Life::sinking) player.pit.stage = PitStage::doomed;
  if (!player.since(Since::death).reached(tick.stage.ticks(respawn_delay))) return;
  place_player(player, player.progress.respawn_point, tick.stage, tick.around);
  tick.report.events.add(Event::respawn);
  tick.report.teleported = true;
}

// A crushed player stays under the mover.
void leave_solids(PlayerTick& tick) {
  Player& player = tick.player;
  const Surroundings around =
      player.alive() ? tick.around.at_tick_start() : tick.around.without_movers();
  const Vec2 free = nearest_free_position(player.position, tick.stage.body, around);
  if (free == player.position) return;
  player.position = free;
  player.ground = {};
  tick.report.teleported = true;
}

void steer_and_move(PlayerTick& tick) {
  tick.stage.view() == View::side ? step_side(tick) : step_top(tick);
}

void live_one_tick(PlayerTick& tick) {
  if (tick.input.jump.pressed) tick.player.since(Since::jump_press).start();
  meet_movers(tick);
  if (tick.player.alive()) feel_pits(tick);
  if (tick.player.alive()) steer_and_move(tick);
  if (tick.player.alive()) touch_triggers(tick);
}

}  // namespace

void place_player(Player& player, Vec2 point, const Stage& stage, const Surroundings& around) {
  player = {.position = nearest_free_position(point, stage.body, around),
            .grounded = stage.view() == View::top,
            .progress = player.progress,
            .random = player.random};
}

void step_player(Player& player, const Input& input, const Stage& stage, const Surroundings& around,
                 PlayerReport& report) {
  report.clear();
  PlayerTick tick{player, input, stage, around, report, std::exchange(player.doing, {})};
  for (Stopwatch& timer : player.timers) timer.advance();
  leave_solids(tick);

  const auto play = player.alive() ? live_one_tick : wait_to_respawn;
  const bool has_press =
      input.jump.pressed || input.dash.pressed || player.since(Since::jump_press).running();
  if (!has_press) return play(tick);
  const Player before = player;
  play(tick);
  explain_presses(tick, before, input);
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
