#include "physics/player/actions.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

bool is_under_water(const PlayerTick& tick, double y) {
  return tick.stage.has_water_at({tick.player.position.x, y}, tick.player.level);
}

// With the head in the air it is a jump out of the water, and else a stroke.
void spend_press(PlayerTick& tick) {
  Player& player = tick.player;
  if (buffer_left(player, tick.stage) == 0 || held_by_pit(player)) return;
  player.since(Since::jump_press).stop();
  if (is_under_water(tick, tick.box().top)) {
    player.velocity.y = std::min(player.velocity.y, -tick.tuning().swim.stroke);
    return tick.outcome.events.add(Event::stroke);
  }
  player.velocity.y = -tick.tuning().swim.exit_speed;
  tick.enter(Launched{});
  tick.outcome.events.add(Event::jump);
}

}  // namespace

bool enter_water(PlayerTick& tick) {
  Player& player = tick.player;

  const SwimTuning& swim = tick.tuning().swim;
  const bool is_thrown = player.is<Launched>() && tick.rules().less(player.velocity.y, 0);
  if (swim.speed == 0 || is_thrown || player.state_info().drives || player.is<Hanging>() ||
      player.is<Climbing>() || !is_under_water(tick, tick.box().centre().y)) {
    tick.leave<Swimming>();
    return false;
  }
  // Water breaks a fall.
  if (!player.is<Swimming>()) {
    player.velocity.y = std::min(player.velocity.y, std::max(swim.speed, swim.sink_speed));
  }
  tick.refill();
  tick.enter(Swimming{});
  tick.keep_doing(Event::swim);
  return true;
}

Vec2 swim(PlayerTick& tick) {
  Player& player = tick.player;
  const SwimTuning& swim = tick.tuning().swim;
  const Vec2 steer = capped(tick.input.move, 1);
  const double step = swim.accel * tick.stage.dt;
  player.velocity = {
      move_toward(player.velocity.x, steer.x * swim.speed, step),
      move_toward(player.velocity.y, steer.y == 0 ? swim.sink_speed : steer.y * swim.speed, step)};
  if (steer.x != 0) player.facing = {sign(steer.x), 0};
  spend_press(tick);

  // Only a jump leaves upward, or they would bob in and out.
  const double next_y = tick.box().centre().y + player.velocity.y * tick.stage.dt;
  if (player.is<Swimming>() && player.velocity.y < 0 && !is_under_water(tick, next_y)) {
    player.velocity.y = 0;
  }
  return player.velocity * tick.stage.dt;
}

}  // namespace jumplab
