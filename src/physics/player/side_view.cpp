#include "physics/player/side_view.h"

#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/coasting.h"
#include "physics/player/pits.h"
#include "physics/player/slopes.h"

namespace jumplab {
namespace {

struct SideMotion {
  Vec2 by;
  bool jumped = false;
};

// With what moves them and is not their own.
[[gnu::always_inline]] inline Vec2 with_drift(PlayerTick& tick, Vec2 own) {
  // On the tick of take-off a platform has itself carried them.
  const Vec2 drift = tick.flow + Vec2{tick.player.grounded ? 0 : tick.player.carry, 0};
  Vec2 motion = among_pits(tick, own, drift * tick.stage.dt);
  if (std::abs(motion.y) < tick.rules().tie) motion.y = 0;  // The apex is the middle of this tick.
  return motion;
}

// The phases that change the velocity. Returns the move that comes of them.
SideMotion accelerate(PlayerTick& tick) {
  const Integrator integrator = tick.tuning().world.integrator;
  const Player& player = tick.player;

  keep_throw_going(tick);
  slow_in_pit(tick, tick.tuning().run.speed);
  const double vx_before_running = player.velocity.x;
  run(tick);
  slow_in_pit(tick, tick.tuning().run.speed);
  const double gained_by_running = player.velocity.x - vx_before_running;

  // Euler spares a jump the gravity of its first tick, which is why it goes higher.
  if (integrator == Integrator::euler) fall(tick);
  const std::optional<Event> jumped = jump(tick);
  release_jump(tick);
  check_fall(tick);

  // Jumps act at the tick's start. Only running and gravity act throughout it.
  const Vec2 first_velocity =
      player.velocity - Vec2{jumped == Event::wall_jump ? 0 : gained_by_running, 0};
  if (integrator == Integrator::exact) {
    fall(tick);
    check_fall(tick);
  }

  return {with_drift(tick, travel(integrator, first_velocity, player.velocity, tick.stage.dt)),
          jumped.has_value()};
}

void rise(PlayerTick& tick, double distance) {
  Player& player = tick.player;
  const double target = player.position.y + distance;
  std::optional<Contact> ceiling = sweep_vertically(tick, distance);
  if (ceiling && nudge_around_corner(tick, *ceiling)) {
    ceiling = sweep_vertically(tick, std::min(target - player.position.y, 0.0));
  }
  if (!ceiling) return;
  if (tick.observer != nullptr) tick.observer->head_bump = ceiling->id;
  tick.stop(Axis::y, distance);
  player.since(Since::held_takeoff).stop();
}

// Returns the floor that the move ended on.
[[gnu::noinline]] std::optional<Contact> move_vertically(PlayerTick& tick, double distance) {
  if (distance < 0) {
    rise(tick, distance);
    return std::nullopt;
  }
  // In a dash nothing presses the feet down, yet they still stand.
  if (distance == 0) {
    const std::optional<Contact> floor = floor_under(tick.box(), tick.around);
    return floor && tick.stage.is_floor(floor->normal) ? floor : std::nullopt;
  }
  const std::optional<Contact> floor = sweep_vertically(tick, distance);
  if (floor) tick.player.velocity.y = 0;
  return floor;
}

[[gnu::noinline]] void move_across(PlayerTick& tick, double distance, Footing footing) {
  const double target = tick.player.position.x + distance;
  std::optional<Contact> wall = sweep_across(tick, distance, footing);
  const Vec2 stopped_at = tick.player.position;
  if (wall && nudge_past_wall(tick, *wall)) {
    wall = sweep_across(tick, target - stopped_at.x, footing);
    // Over a tip with a steep face behind it, a nudge on every tick would hold them in the air.
    if (wall && std::abs(tick.player.position.x - stopped_at.x) <= skin) {
      tick.player.position = stopped_at;
      tick.outcome.events.remove(Event::side_nudge);
    }
  }
  if (!wall) return;
  tick.stop(Axis::x, distance);
  tick.player.carry = 0;
}

[[gnu::noinline]] bool sweep_up_first(PlayerTick& tick, Vec2 motion) {
  if (motion.y >= 0 || !is_near_a_slope(tick, motion)) return false;
  rise(tick, motion.y);
  return true;
}

// For a jump that the ramp under it has overtaken at once. It gains the ramp's rise, up to
// that of 45 degrees, or a face that is nearly a wall would fling them.
[[gnu::noinline]] void jump_off_ramp(PlayerTick& tick, Vec2 motion) {
  const std::optional<Contact> ramp = floor_under(tick.box(), tick.around);
  if (ramp && tick.stage.is_floor(ramp->normal)) {
    const double gain = std::clamp(Leg{ramp->normal}.motion(motion.x).y, -std::abs(motion.x), 0.0);
    tick.player.velocity.y += gain / tick.stage.dt;
  }
  rise(tick, motion.y);
}

// In the open, nothing stops a move but the floor that they stand on.
std::optional<Contact> move_vertically_in_the_open(PlayerTick& tick, double distance) {
  Player& player = tick.player;
  if (!player.grounded) {
    player.position.y += distance;
    return std::nullopt;
  }
  player.velocity.y = 0;
  tick.outcome.blocked = true;
  return Contact{player.ground, player.position, {0, -1}};
}

// Across and up or down, as far as the level lets them.
void move(PlayerTick& tick, SideMotion wanted) {
  Player& player = tick.player;
  auto [motion, jumped] = wanted;
  const bool walks = player.grounded && motion.y >= 0 && !jumped;
  if (tick.in_the_open() && !tick.open_space->follow(player, motion)) tick.open_space = nullptr;
  const bool is_open = tick.in_the_open();

  // Going across first would climb a ramp, and add that to the jump.
  const bool rises_first = !is_open && sweep_up_first(tick, motion);
  const double risen_to = player.position.y;
  if (is_open) {
    player.position.x += motion.x;
  } else {
    move_across(tick, motion.x, walks ? Footing::keeps_to_the_ground : Footing::in_the_air);
  }
  if (grab_ledge(tick, motion.y)) return;

  // A ramp that rises faster than they do has been landed on.
  bool is_overtaken = rises_first && tick.rules().less(player.position.y, risen_to);
  if (is_overtaken && jumped && tick.rules().jumps_off_ramps) {
    jump_off_ramp(tick, motion);
    is_overtaken = false;
  }
  if (const auto floor = is_open ? move_vertically_in_the_open(tick, motion.y)
                         : rises_first && !is_overtaken
                             ? std::nullopt
                             : move_vertically(tick, rises_first ? 0 : motion.y)) {
    if (is_overtaken) player.velocity.y = 0;
    return stand_on(tick, *floor);
  }
  if (walks) player.since(Since::walking_off).start();
  player.grounded = false;
  count_dash_in_air(player);
}

// The first tick of a drop through a line goes straight down.
[[gnu::noinline]] void sink(PlayerTick& tick, SideMotion wanted) {
  wanted.by.x = 0;
  if (!tick.rules().drops_through_joined) return move(tick, wanted);
  const std::vector<ObstacleId> dropped = dropped_surface(tick.player, tick.stage, tick.around);
  const Surroundings others = tick.around.without_all_of(dropped);
  PlayerTick sinking = tick.among(others);
  move(sinking, wanted);
}

}  // namespace

void stand_on(PlayerTick& tick, const Contact& floor) {
  Player& player = tick.player;
  if (!player.grounded) tick.land();
  player.ground = floor.id;
  player.ground_normal = floor.normal;
  player.ground_velocity = floor.shift / tick.stage.dt;
  tick.refill();
}

void step_side(PlayerTick& tick) {
  if (tick.player.is_crouched()) stand_up(tick);
  dash(tick);
  if (climb(tick) || hang(tick)) return;
  const bool swims = tick.stage.terrain->has_water() && enter_water(tick);
  if (tick.tuning().crouch.height > 0) crouch(tick);
  cling_to_wall(tick);
  const SideMotion wanted =
      swims ? SideMotion{with_drift(tick, swim(tick)), tick.outcome.events.has(Event::jump)}
            : accelerate(tick);
  const bool sinks = tick.outcome.events.has(Event::drop) && tick.player.ground.is_slope();
  sinks ? sink(tick, wanted) : move(tick, wanted);
  if (tick.rules().less(tick.stage.level().size.y, tick.box().top)) {
    tick.die(Death::lost, Event::fell);
  }
}

}  // namespace jumplab
