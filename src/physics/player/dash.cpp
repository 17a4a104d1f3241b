#include <cmath>
#include <utility>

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

void end_dash_when_due(PlayerTick& tick, Vec2 direction) {
  Player& player = tick.player;
  const DashTuning& dash = tick.tuning().dash;
  const bool goes_on = dash.enabled && !held_by_pit(player) &&
                       player.since(Since::dash).within(tick.stage.ticks_at_least_one(dash.time));
  if (goes_on) return;
  if (!held_by_pit(player)) player.velocity = direction * dash.end_speed;
  tick.enter(Free{});
}

void start_dash(PlayerTick& tick) {
  Player& player = tick.player;
  const Vec2 direction = dash_direction(tick.input.move, player, tick.tuning().dash.directions);
  tick.enter(Dashing{direction});
  player.carry = 0;
  if (direction.x != 0) player.facing = {sign(direction.x), 0};
  player.since(Since::dash).start();
  tick.outcome.events.add(Event::dash);
}

}  // namespace

void dash(PlayerTick& tick) {
  Player& player = tick.player;
  if (const auto* dash = std::get_if<Dashing>(&player.state)) {
    end_dash_when_due(tick, dash->direction);
  }
  if (tick.input.dash.pressed && can_dash(player, tick.stage)) start_dash(tick);
  if (const auto* dash = std::get_if<Dashing>(&player.state)) {
    player.velocity = dash->direction * tick.tuning().dash.speed;
    player.doing.add(Event::dash);
  }
}

void count_dash_in_air(Player& player) {
  auto* const dash = std::get_if<Dashing>(&player.state);
  if (dash != nullptr && !std::exchange(dash->counted, true)) ++player.spent.dashes;
}

}  // namespace jumplab
