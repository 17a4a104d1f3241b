#include <cmath>

#include "physics/player/side_view.h"

namespace jumplab {
namespace {

double run_rate(PlayerTick& tick) {
  const RunTuning& run = tick.tuning().run;
  const bool grounded = tick.player.grounded;
  const double vx = tick.player.velocity.x;
  const double steer = tick.input.move.x;
  if (steer == 0) return grounded ? run.decel : run.air_decel;
  if (tick.rules().less(steer * vx, 0)) return grounded ? run.turn : run.air_turn;
  if (!tick.rules().less(run.speed, std::abs(vx))) return grounded ? run.accel : run.air_accel;
  tick.keep_doing(Event::overspeed);
  return run.overspeed_decel;
}

}  // namespace

void run(PlayerTick& tick) {
  Player& player = tick.player;
  const bool locked =
      player.since(Since::wall_jump).within(tick.stage.ticks(tick.tuning().wall.lock_time));
  if (locked || player.dashing()) return;

  const double steer = tick.input.move.x;
  player.velocity.x = move_toward(player.velocity.x, steer * tick.tuning().run.speed,
                                  run_rate(tick) * tick.stage.dt);
  if (steer != 0) player.facing = {sign(steer), 0};
}

}  // namespace jumplab
