#include "physics/collision/queries.h"
#include "physics/player/actions.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// The top of a fixed ledge beside the player, at most `distance` under their hands.
std::optional<double> ledge_under_hands(const PlayerTick& tick, double side, double distance) {
  const Surroundings fixed = tick.around.without_movers();
  const Box box = tick.box();
  const Vec2 shoulder{side > 0 ? box.right : box.left, box.top};
  const Box hands = Box::between(shoulder, shoulder + Vec2{side * box.width(), -box.height()} / 8);
  if (overlapped_by(hands, fixed)) return std::nullopt;

  const std::optional<Contact> ledge = first_in_the_way(hands, Axis::y, distance + skin, fixed);
  if (!ledge || ledge->id.is_one_way() || !tick.stage.is_floor(ledge->normal)) return std::nullopt;
  return ledge->point.y;
}

// High enough for the feet to clear the ledge with some to spare, whatever the jump is.
void climb_ledge(PlayerTick& tick) {
  tick.player.velocity.y = -speed_to_rise(tick, 1.25 * tick.body().height());
  tick.enter(tick.rules().keeps_throws ? Launched{tick.box().top} : Launched{});
  tick.outcome.events.add(Event::ledge_climb);
}

}  // namespace

// A wall that has moved away during this tick is followed, if they could run as fast.
bool stays_against_wall(PlayerTick& tick, double heading) {
  const Box box = tick.box();
  if (wall_in_the_way(box, heading * skin, tick.around)) return true;
  if (!tick.rules().slides_on_receding_walls) return false;

  const double stride = tick.tuning().run.speed * tick.stage.dt;
  const auto wall = wall_in_the_way(box, heading * (stride + skin), tick.around);
  if (!wall) return false;
  const double gap = std::abs(wall->point.x - (heading > 0 ? box.right : box.left));
  if (tick.rules().less(wall->shift.x * heading, gap)) return false;
  tick.sweep(Axis::x, heading * gap);
  return true;
}

bool climb_wall(PlayerTick& tick) {
  const WallTuning& wall = tick.tuning().wall;
  Player& player = tick.player;
  const double down = tick.input.move.y;
  if (std::abs(down) < stick_threshold || tick.in_the_open()) return false;
  // The exact integrator asks twice in a tick.
  const bool is_counted = player.doing.has(Event::wall_climb);
  const bool is_tired = wall.climb_time > 0 && !is_counted &&
                        player.spent.climbing >= tick.stage.ticks_at_least_one(wall.climb_time);
  if (is_tired || player.state_info().drives || held_by_pit(player) ||
      (player.grounded && down > 0) || tick.rules().less(player.velocity.y, -wall.climb_speed) ||
      !stays_against_wall(tick, sign(tick.input.move.x))) {
    return false;
  }
  player.velocity.y = down * wall.climb_speed;
  if (!is_counted && wall.climb_time > 0) ++player.spent.climbing;
  tick.keep_doing(Event::wall_climb);
  return true;
}

void cling_to_wall(PlayerTick& tick) {
  Player& player = tick.player;
  const double time = tick.tuning().wall.cling_time;
  if (time == 0 && player.wall_side == 0) return;
  const auto touches = [&](double side) {
    return !tick.in_the_open() && !player.grounded && !player.state_info().drives &&
           wall_in_the_way(tick.box(), side * skin, tick.around);
  };

  Stopwatch& leaving = player.since(Since::leaving_wall);
  const double steer = sign(tick.input.move.x);
  if (time > 0 && touches(steer)) {
    player.wall_side = static_cast<std::int8_t>(steer);
    return leaving.stop();
  }
  if (steer != 0 && !leaving.running()) leaving.start();
  if (!touches(player.wall_side) || leaving.reached(tick.stage.ticks(time))) player.wall_side = 0;
  if (player.wall_side == 0 || steer == 0) return;
  tick.input.move.x = player.wall_side;
  tick.keep_doing(Event::wall_cling);
}

bool grab_ledge(PlayerTick& tick, double distance) {
  Player& player = tick.player;
  if (!tick.tuning().wall.ledge_grab || tick.in_the_open() || player.grounded ||
      player.state_info().drives || player.is_crouched() || distance <= 0) {
    return false;
  }
  const double side = sign(tick.input.move.x);
  if (side == 0 || tick.input.move.y >= stick_threshold) return false;

  const std::optional<double> ledge = ledge_under_hands(tick, side, distance);
  const double drop = ledge.value_or(0) - tick.box().top;
  if (!ledge || first_in_the_way(tick.box(), Axis::y, std::max(drop, 0.0) + skin, tick.around)) {
    return false;
  }
  tick.sweep(Axis::y, drop);
  tick.refill();
  tick.enter(Hanging{});
  player.facing = {side, 0};
  player.velocity = {};
  tick.outcome.events.add(Event::ledge_grab);
  return true;
}

bool hang(PlayerTick& tick) {
  Player& player = tick.player;
  if (!player.is<Hanging>() || buffer_left(player, tick.stage) > 0) return false;

  const double up = -tick.input.move.y;
  const bool is_there =
      tick.tuning().wall.ledge_grab && ledge_under_hands(tick, player.facing.x, 0);
  if (is_there && std::abs(up) < stick_threshold) {
    player.doing.add(Event::ledge_grab);
    return true;
  }
  is_there&& up > 0 ? climb_ledge(tick) : tick.enter(Free{});
  return false;
}

}  // namespace jumplab
