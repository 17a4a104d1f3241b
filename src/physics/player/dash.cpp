#include <cmath>

#include "physics/player/actions.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// The nearest of the directions, or the way the player faces.
Vec2 dash_direction(Vec2 aim, const Player& player, DashDirections directions) {
  constexpr double tan_of_sixteenth_turn = 0.41421356237309503;
  if (player.grounded) aim.y = std::min(aim.y, 0.0);  // Into the floor it would go nowhere.
  if (directions == DashDirections::sideways) aim.y = 0;
  if (directions == DashDirections::four) {
    aim[std::abs(aim.y) > std::abs(aim.x) ? Axis::x : Axis::y] = 0;
  }
  const double least = std::max(std::abs(aim.x), std::abs(aim.y)) * tan_of_sixteenth_turn;
  const auto part = [&](double value) { return std::abs(value) > least ? sign(value) : 0; };
  return aim == Vec2{} ? player.facing : normalized({part(aim.x), part(aim.y)});
}

void end_dash_when_due(PlayerTick& tick) {
  Player& player = tick.player;
  const DashTuning& dash = tick.tuning().dash;
  const bool goes_on = dash.enabled && !held_by_pit(player) &&
                       player.since(Since::dash).within(tick.stage.ticks_at_least_one(dash.time));
  if (!player.dashing() || goes_on) return;
  if (!held_by_pit(player)) player.velocity = player.dash_direction * dash.end_speed;
  player.dash_direction = {};
}

void start_dash(PlayerTick& tick) {
  Player& player = tick.player;
  player.dash_direction = dash_direction(tick.input.move, player, tick.tuning().dash.directions);
  player.dash_counted = player.launched = false;
  player.carry = 0;
  player.hold = Hold::none;
  if (player.dash_direction.x != 0) player.facing = {sign(player.dash_direction.x), 0};
  player.since(Since::dash).start();
  player.since(Since::held_takeoff).stop();
  player.since(Since::wall_jump).stop();
  tick.outcome.events.add(Event::dash);
}

}  // namespace

void dash(PlayerTick& tick) {
  Player& player = tick.player;
  end_dash_when_due(tick);
  if (tick.input.dash.pressed && can_dash(player, tick.stage)) start_dash(tick);
  if (!player.dashing()) return;
  player.velocity = player.dash_direction * tick.tuning().dash.speed;
  player.doing.add(Event::dash);
}

}  // namespace jumplab
