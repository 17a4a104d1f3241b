#include "sim/player/step.h"

#include "sim/collision/way_out.h"
#include "sim/player/pits.h"
#include "sim/player/player_tick.h"
#include "sim/player/side_view.h"
#include "sim/player/top_view.h"

namespace jumplab {
namespace {

void wait_to_respawn(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.life == Life::sinking) player.pit.stage = PitStage::doomed;
  if (!player.since(Since::death).reached(tick.stage.ticks(respawn_delay))) return;
  player = spawn_player(player.respawn_point, player.random, tick.stage, tick.around);
  tick.report.events.add(Event::respawn);
  tick.report.teleported = true;
}

void leave_solids(PlayerTick& tick) {
  const Vec2 free = nearest_free_position(tick.player.position, tick.stage.body, tick.around);
  if (free == tick.player.position) return;
  tick.player.position = free;
  tick.report.teleported = true;
}

}  // namespace

Player spawn_player(Vec2 point, Random random, const Stage& stage, const Surroundings& around) {
  Player player;
  player.position = nearest_free_position(point, stage.body, around);
  player.respawn_point = point;
  player.grounded = stage.view() == View::top;
  player.random = random;
  return player;
}

void step_player(Player& player, const Input& input, const Stage& stage, const Surroundings& around,
                 PlayerReport& report) {
  report.clear();
  PlayerTick tick{player, input, stage, around, report};
  for (Stopwatch& timer : player.timers) timer.advance();
  leave_solids(tick);
  if (!player.alive()) return wait_to_respawn(tick);

  if (input.jump.pressed) player.since(Since::jump_press).start();
  feel_pits(tick);
  if (!player.alive()) return;
  stage.view() == View::side ? step_side(tick) : step_top(tick);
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
