#include "sim/player/side_view.h"

#include <cmath>

#include "sim/collision/box_sweep.h"
#include "sim/player/forgiveness.h"
#include "sim/player/pits.h"

namespace jumplab {
namespace {

double run_rate(const Player& player, double steer, const RunTuning& run) {
  const double vx = player.velocity.x;
  if (steer == 0) return player.grounded ? run.decel : run.air_decel;
  if (steer * vx < 0) return player.grounded ? run.turn : run.air_turn;
  if (std::abs(vx) > run.speed) return run.overspeed_decel;
  return player.grounded ? run.accel : run.air_accel;
}

void run(PlayerTick& tick) {
  Player& player = tick.player;
  const RunTuning& run = tick.tuning().run;
  const double steer = tick.input.move.x;
  player.velocity.x = move_toward(player.velocity.x, steer * run.speed,
                                  run_rate(player, steer, run) * tick.stage.dt);
  if (steer != 0) player.facing = {sign(steer), 0};
}

void fall(PlayerTick& tick) {
  const JumpTuning& jump = tick.tuning().jump;
  double& vy = tick.player.velocity.y;
  const double scale = vy < 0 && !tick.input.jump.held ? jump.release_gravity_scale : 1;
  vy = std::min(vy + jump.gravity * scale * tick.stage.dt, jump.max_fall);
}

void jump(PlayerTick& tick) {
  Player& player = tick.player;
  if (buffer_left(player, tick.stage) == 0 || held_by_pit(player)) return;
  if (!player.grounded && coyote_left(player, tick.stage) == 0) return;
  player.velocity.y = -tick.tuning().jump.speed;
  player.jump_uncut = true;
  player.since(Since::jump_press).stop();
  player.since(Since::walking_off).stop();
  tick.report.events.add(Event::jump);
}

void cut_released_jump(PlayerTick& tick) {
  Player& player = tick.player;
  if (!player.jump_uncut || tick.input.jump.held) return;
  player.jump_uncut = false;
  if (player.velocity.y < 0) player.velocity.y *= tick.tuning().jump.release_cut;
}

void move(PlayerTick& tick, Vec2 motion) {
  Player& player = tick.player;
  tick.move(Axis::x, motion.x);
  const bool stopped = tick.move(Axis::y, motion.y).has_value();
  // Without gravity nothing presses the feet down, yet they still stand.
  const bool on_floor =
      motion.y == 0 ? floor_under(tick.box(), tick.around).has_value() : stopped && motion.y > 0;

  if (on_floor) {
    player.since(Since::walking_off).stop();
    if (!player.grounded) tick.land();
  } else if (player.grounded) {
    player.grounded = false;
    if (!tick.report.events.has(Event::jump)) player.since(Since::walking_off).start();
  }
}

}  // namespace

void step_side(PlayerTick& tick) {
  const Integrator integrator = tick.tuning().world.integrator;
  const Vec2& velocity = tick.player.velocity;

  slow_in_pit(tick, tick.tuning().run.speed);
  Vec2 first_velocity = velocity;
  run(tick);
  slow_in_pit(tick, tick.tuning().run.speed);

  // Euler spares a jump the gravity of its first tick, which is why it goes higher.
  if (integrator == Integrator::euler) fall(tick);
  jump(tick);
  cut_released_jump(tick);
  first_velocity.y = velocity.y;
  if (integrator == Integrator::exact) fall(tick);

  move(tick, with_pit_pull(tick, travel(integrator, first_velocity, velocity, tick.stage.dt)));
  if (tick.box().top > tick.stage.level().size.y) tick.die(Life::lost, Event::fell);
}

}  // namespace jumplab
