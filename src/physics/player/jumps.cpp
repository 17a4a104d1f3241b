#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/actions.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// Keeps the bonus finite when the top speed is next to nothing.
constexpr double most_run_bonuses = 10;

void take_off(PlayerTick& tick, double speed) {
  Player& player = tick.player;
  const auto* const earlier = std::get_if<Relaunched>(&player.state);
  const double throw_vy = player.is<Launched>() ? player.velocity.y
                          : earlier != nullptr  ? earlier->throw_vy
                                                : 0;
  player.velocity.y = -speed;
  const bool is_thrown = tick.rules().keeps_throws && tick.rules().less(throw_vy, 0);
  is_thrown ? tick.enter(Relaunched{throw_vy}) : tick.enter(Free{});
  player.since(Since::held_takeoff).start();
  player.since(Since::walking_off).stop();
}

double run_bonus(PlayerTick& tick) {
  const double top_speed = tick.tuning().run.speed;
  const double share = top_speed > 0 ? std::abs(tick.player.velocity.x) / top_speed : 0;
  const double bonus = tick.tuning().jump.run_bonus * std::min(share, most_run_bonuses);
  if (tick.rules().less(0, bonus)) tick.outcome.events.add(Event::run_bonus);
  return bonus;
}

void boost(PlayerTick& tick) {
  const double push = tick.tuning().jump.boost * sign(tick.input.move.x);
  if (push == 0) return;
  tick.player.velocity.x += push;
  tick.outcome.events.add(Event::boost);
}

bool drop_through(PlayerTick& tick) {
  Player& player = tick.player;
  if (!player.grounded || !player.ground.is_one_way() || !tick.tuning().jump.drop_through ||
      tick.input.move.y < stick_threshold) {
    return false;
  }
  // Earlier in this tick a mover may have set them down on firm ground, or lifted them off.
  const std::optional<Contact> floor = floor_under(tick.box(), tick.around);
  if (floor && !floor->id.is_one_way()) return false;

  // Feet that are past its top by more than rounding no longer come from above.
  player.position.y += 4 * skin / -player.ground_normal.y;
  player.velocity.y = std::max(player.ground_velocity.y, 0.0);
  if (player.ground.is_slope()) {
    player.velocity.y = std::max(Leg{player.ground_normal}.motion(player.velocity.x).y, 0.0);
  }
  const bool may_sink = tick.rules().drops_through_joined && player.ground.is_mover();
  if (player.ground.is_slope() || may_sink) player.since(Since::drop_through).start();
  player.grounded = false;
  return true;
}

bool ground_jump(PlayerTick& tick) {
  Player& player = tick.player;
  if (!player.grounded && coyote_left(player, tick.stage) == 0) return false;
  const JumpTuning& jump = tick.tuning().jump;
  take_off(tick, jump.speed + run_bonus(tick));
  boost(tick);
  const Vec2 platform = player.ground_velocity;
  const Vec2 gained = Vec2{platform.x, std::min(platform.y, 0.0)} * jump.mover_carry;
  player.velocity.y += gained.y;
  (jump.keep_carry ? player.carry : player.velocity.x) += gained.x;
  return true;
}

bool jump_from_hold(PlayerTick& tick) {
  if (!tick.player.state_info().holds_on) return false;
  take_off(tick, tick.tuning().jump.speed);
  return true;
}

bool wall_jump(PlayerTick& tick) {
  const WallTuning& wall = tick.tuning().wall;
  const double side = wall_to_jump_off(tick.player, tick.stage, tick.around);
  if (side == 0) return false;
  take_off(tick, wall.jump_speed);
  tick.player.velocity.x = -side * wall.jump_push;
  tick.player.carry = 0;
  tick.player.facing = {-side, 0};
  tick.player.since(Since::wall_jump).start();
  return true;
}

// It waits for a dash to end, or pressing both at once would waste the dash.
bool air_jump(PlayerTick& tick) {
  Player& player = tick.player;
  if (air_jumps_left(player, tick.stage) == 0 || player.state_info().drives) return false;
  // Nor may it slow a spring's throw.
  if (player.is<Launched>() &&
      -player.velocity.y > tick.tuning().jump.speed * tick.tuning().jump.air_jump_scale) {
    return false;
  }
  ++player.spent.air_jumps;
  take_off(tick, (tick.tuning().jump.speed + run_bonus(tick)) * tick.tuning().jump.air_jump_scale);
  boost(tick);
  return true;
}

void cut_rise(PlayerTick& tick) {
  Stopwatch& held_takeoff = tick.player.since(Since::held_takeoff);
  if (!held_takeoff.running()) return;
  held_takeoff.stop();
  const double cut = tick.tuning().jump.release_cut;
  if (!tick.rules().less(tick.player.velocity.y, 0) || cut == 1) return;
  tick.player.velocity.y *= cut;
  tick.outcome.events.add(Event::release_cut);
}

void cap_rise(PlayerTick& tick) {
  const double cap = tick.tuning().jump.release_cap;
  if (cap == 0 || !tick.rules().less(tick.player.velocity.y, -cap)) return;
  tick.player.velocity.y = -cap;
  tick.keep_doing(Event::release_cap);
}

}  // namespace

std::optional<Event> jump(PlayerTick& tick) {
  if (buffer_left(tick.player, tick.stage) == 0 || held_by_pit(tick.player)) return std::nullopt;
  for (const auto& [attempt, kind] : {std::pair{&drop_through, Event::drop},
                                      {&ground_jump, Event::jump},
                                      {&jump_from_hold, Event::jump},
                                      {&wall_jump, Event::wall_jump},
                                      {&air_jump, Event::air_jump}}) {
    if (!attempt(tick)) continue;
    tick.player.since(Since::jump_press).stop();
    tick.outcome.events.add(kind);
    return kind;
  }
  return std::nullopt;
}

[[gnu::noinline]] std::vector<ObstacleId> dropped_surface(Player& player, const Stage& stage,
                                                          const Surroundings& around) {
  constexpr double moment = 0.2;  // Seconds.
  Stopwatch& drop = player.since(Since::drop_through);
  std::vector<ObstacleId> surface;
  const bool is_still_their_ground = stage.rules.drops_through_joined
                                         ? player.ground.is_one_way()
                                         : player.ground.kind == ObstacleId::Kind::line;
  if (!player.grounded && is_still_their_ground) {
    bool lasts = !drop.reached(stage.ticks(moment));
    surface = {player.ground};
    if (stage.rules.drops_through_joined) {
      const Box box = player.box(stage);
      const Obstacle ground = around.obstacle(player.ground);
      const Box area = box.swept(player.velocity * stage.dt).joined(ground.bounds());
      const double tile = stage.level().tile;
      const Box falling = box.swept({0, player.velocity.y > 0 ? tile : 0});
      for (const Obstacle& part : joined_to(ground, area.grown(tile), around)) {
        surface.push_back(part.id());
        lasts = lasts || part.passes_through(falling);
      }
    }
    if (lasts) return surface;
  }
  drop.stop();
  return {};
}

void release_jump(PlayerTick& tick) {
  Player& player = tick.player;
  if (!tick.input.jump.held && !player.state_info().drives && !player.is<Launched>()) {
    cut_rise(tick);
    cap_rise(tick);
  }
  if (const auto* const relaunched = std::get_if<Relaunched>(&player.state)) {
    player.velocity.y = std::min(player.velocity.y, relaunched->throw_vy);
  }
}

}  // namespace jumplab
