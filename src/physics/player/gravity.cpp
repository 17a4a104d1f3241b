#include <cmath>

#include "physics/player/side_view.h"

namespace jumplab {
namespace {

bool holds_takeoff_speed(PlayerTick& tick) {
  const double time = tick.tuning().jump.hold_time;
  if (time == 0 || !tick.input.jump.held ||
      !tick.player.since(Since::held_takeoff).within(tick.stage.ticks(time))) {
    return false;
  }
  tick.keep_doing(Event::hold);
  return true;
}

double scale_for(PlayerTick& tick, Event move, double scale) {
  if (scale != 1 && !tick.player.grounded) tick.keep_doing(move);
  return scale;
}

double gravity_scale(PlayerTick& tick) {
  const JumpTuning& jump = tick.tuning().jump;
  const double vy = tick.player.velocity.y;
  const bool held = tick.input.jump.held;
  if (!tick.rules().less(vy, 0)) tick.leave<Launched>();
  if (tick.player.is<Launched>()) return 1;
  double scale = 1;
  if (tick.rules().less(vy, 0) && !held) scale *= jump.release_gravity_scale;
  if (tick.rules().less(0, vy)) {
    scale *= scale_for(tick, Event::fall_gravity, jump.fall_gravity_scale);
  }
  if (tick.rules().less(0, vy) && tick.input.move.y >= stick_threshold) {
    scale *= scale_for(tick, Event::fast_fall, jump.fast_fall_scale);
  }
  if (held && tick.rules().less(std::abs(vy), jump.apex_speed)) {
    scale *= scale_for(tick, Event::apex_hang, jump.apex_gravity_scale);
  }
  return scale;
}

void slide_on_wall(PlayerTick& tick) {
  const WallTuning& wall = tick.tuning().wall;
  Player& player = tick.player;
  if (!wall.slide || tick.in_the_open() || player.grounded || player.state_info().drives ||
      tick.rules().less(player.velocity.y, wall.slide_speed)) {
    return;
  }
  if (!stays_against_wall(tick, sign(tick.input.move.x))) return;
  player.velocity.y = wall.slide_speed;
  tick.keep_doing(Event::wall_slide);
}

void glide(PlayerTick& tick) {
  Player& player = tick.player;
  const double most = tick.tuning().glide.fall_speed;
  if (most == 0 || !tick.input.jump.held || player.grounded || player.state_info().drives ||
      tick.rules().less(player.velocity.y, most)) {
    return;
  }
  player.velocity.y = most;
  tick.keep_doing(Event::glide);
}

}  // namespace

double speed_to_rise(const PlayerTick& tick, double height) {
  const double gravity = tick.tuning().jump.gravity;
  return std::sqrt(2 * gravity * height) + gravity * tick.stage.dt;
}

void keep_throw_going(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.is<Free>()) return;
  if (!tick.rules().less(player.velocity.y, 0)) return tick.leave<Relaunched>();
  const auto* const launched = std::get_if<Launched>(&player.state);
  if (launched == nullptr || !launched->ledge || player.position.y <= *launched->ledge) return;
  const double height = player.position.y - *launched->ledge + tick.body().height() / 8;
  player.velocity.y =
      std::min(player.velocity.y, -speed_to_rise(tick, height) - std::max(tick.flow.y, 0.0));
}

void fall(PlayerTick& tick) {
  if (tick.player.state_info().drives) return;
  const JumpTuning& jump = tick.tuning().jump;
  double& vy = tick.player.velocity.y;
  if (!holds_takeoff_speed(tick)) {
    vy += jump.gravity * gravity_scale(tick) * tick.stage.dt;
    vy = std::min(vy * tick.stage.drag.vertical, jump.max_fall);
  }
  if (auto* const relaunched = std::get_if<Relaunched>(&tick.player.state)) {
    relaunched->throw_vy += jump.gravity * tick.stage.dt;
    vy = std::min(vy, relaunched->throw_vy);
    if (relaunched->throw_vy >= 0) tick.enter(Free{});
  }
}

void check_fall(PlayerTick& tick) {
  if (tick.tuning().wall.climb_speed > 0 && climb_wall(tick)) return;
  slide_on_wall(tick);
  glide(tick);
}

}  // namespace jumplab
