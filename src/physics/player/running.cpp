#include <cmath>

#include "physics/player/side_view.h"

namespace jumplab {
namespace {

double top_speed(const PlayerTick& tick) {
  const Player& player = tick.player;
  const RunTuning& run = tick.tuning().run;
  if (player.is_crouched() && player.grounded) return tick.tuning().crouch.speed;
  const double speed =
      tick.input.sprint.held && run.sprint_speed > 0 ? run.sprint_speed : run.speed;
  if (!player.grounded || player.ground_normal.x == 0) return speed;

  const SlopeTuning& slope = tick.tuning().slope;
  const bool uphill = player.ground_normal.x * tick.input.move.x < 0;
  const double scale = blend(1.0, uphill ? slope.uphill_scale : slope.downhill_scale,
                             degrees_from_upright(player.ground_normal) / 45);
  return speed * std::max(scale, 0.0);
}

// The sideways part of a pull along the ground.
void feel_slope(PlayerTick& tick) {
  const Vec2 normal = tick.player.ground_normal;
  if (!tick.player.grounded || normal.x == 0) return;
  tick.player.velocity.x += tick.tuning().slope.pull * normal.x * -normal.y * tick.stage.dt;
}

double run_rate(PlayerTick& tick, double top) {
  const RunTuning& run = tick.tuning().run;
  const bool grounded = tick.player.grounded;
  const double vx = tick.player.velocity.x;
  const double steer = tick.input.move.x;
  if (steer == 0) return grounded ? run.decel : run.air_decel;
  if (tick.rules().less(steer * vx, 0)) return grounded ? run.turn : run.air_turn;
  if (!tick.rules().less(top, std::abs(vx))) return grounded ? run.accel : run.air_accel;
  tick.keep_doing(Event::overspeed);
  return run.overspeed_decel;
}

void feel_drag(PlayerTick& tick) {
  const double kept = tick.player.grounded ? tick.stage.drag.ground : tick.stage.drag.air;
  if (kept == 1) return;
  double& vx = tick.player.velocity.x;
  vx *= kept;
  // Drag alone would never bring them to rest.
  if (tick.input.move.x == 0 && std::abs(vx) < tick.stage.lip()) vx = 0;
}

}  // namespace

void run(PlayerTick& tick) {
  Player& player = tick.player;
  const Stopwatch& lock = player.since(Since::wall_jump);
  const bool locked = lock.running() && lock.within(tick.stage.ticks(tick.tuning().wall.lock_time));
  if (locked || player.state_info().drives || (player.is_crouched() && slide(tick))) return;

  feel_slope(tick);
  const double steer = tick.input.move.x;
  const double top = top_speed(tick);
  player.velocity.x =
      move_toward(player.velocity.x, steer * top, run_rate(tick, top) * tick.stage.dt);
  feel_drag(tick);
  if (steer != 0) player.facing = {sign(steer), 0};
}

}  // namespace jumplab
