#include "physics/player/top_view.h"

#include "physics/player/actions.h"
#include "physics/player/pits.h"
#include "physics/player/slopes.h"

namespace jumplab {
namespace {

Vec2 smooth_velocity(Vec2 velocity, Vec2 steer, const Stage& stage) {
  const WalkTuning& walk = stage.tuning.walk;
  const double coasting = std::max(length(velocity) - walk.friction * stage.dt, 0.0);
  if (steer == Vec2{}) return capped(capped(velocity, coasting), walk.speed);

  if (walk.turn > 0) {
    const Vec2 way = normalized(steer);
    velocity -= capped(velocity - way * std::max(dot(velocity, way), 0.0), walk.turn * stage.dt);
  }

  // Easing off the stick loses speed no faster than letting it go.
  const double tilt = length(steer);
  const bool eased = stage.rules.tilt_limits_speed && stage.rules.less(tilt, 1);
  const double limit =
      eased ? std::min(std::max(walk.speed * tilt, coasting), walk.speed) : walk.speed;
  return capped(velocity + steer * (walk.accel * stage.dt), limit);
}

void walk(PlayerTick& tick) {
  Player& player = tick.player;
  const WalkTuning& walk = tick.tuning().walk;
  const Vec2 steer = walk.normalize ? capped(tick.input.move, 1) : tick.input.move;
  // After a bumper, speed above the top speed fades by friction.
  const double coasting =
      player.is<Launched>() ? length(player.velocity) - walk.friction * tick.stage.dt : 0;
  if (coasting > walk.speed) {
    player.velocity = capped(player.velocity + steer * (walk.accel * tick.stage.dt), coasting);
    return;
  }
  tick.leave<Launched>();
  player.velocity = walk.model == WalkModel::constant
                        ? steer * walk.speed
                        : smooth_velocity(player.velocity, steer, tick.stage);
  if (steer != Vec2{}) player.facing = normalized(steer);
}

// What is left of a move that clips a corner is spent on going around it.
void move_along(PlayerTick& tick, Axis axis, double distance) {
  const double target = tick.player.position[axis] + distance;
  const std::optional<Contact> wall = tick.sweep(axis, distance);
  if (!wall) return;

  const double most = tick.tuning().walk.corner_slide;
  const Vec2 steer = tick.input.move;
  const bool pushes = most > 0 && steer[axis] * distance > 0;
  const std::optional<double> shift =
      pushes ? way_around(tick, *wall, axis, -1, most) : std::nullopt;
  if (!shift || *shift * steer[across(axis)] < 0) {
    return tick.stop(axis, distance);
  }
  tick.sweep(across(axis), move_toward(0, *shift, std::abs(target - tick.player.position[axis])));
  tick.keep_doing(Event::corner_slide);
}

void move(PlayerTick& tick, Vec2 motion) {
  if (is_near_a_slope(tick, motion)) return slide_along_walls(tick, motion);
  move_along(tick, Axis::x, motion.x);
  move_along(tick, Axis::y, motion.y);
}

void hop(PlayerTick& tick) {
  Player& player = tick.player;
  if (!has_footing(player) || buffer_left(player, tick.stage) == 0) return;
  player.grounded = false;
  player.since(Since::jump_press).stop();
  player.since(Since::hop).start();
  tick.outcome.events.add(Event::hop);
}

void end_hop_when_due(PlayerTick& tick) {
  if (hop_progress(tick.player, tick.stage) < 1) return;
  tick.player.since(Since::hop).stop();
  tick.land();
}

}  // namespace

void step_top(PlayerTick& tick) {
  const Tuning& tuning = tick.tuning();
  const Vec2& velocity = tick.player.velocity;

  slow_in_pit(tick, tuning.walk.speed);
  const Vec2 first_velocity = velocity;
  walk(tick);
  slow_in_pit(tick, tuning.walk.speed);
  // In a hop from a raft the player drifts along with it. On the tick of take-off it still carries
  // them.
  const Vec2 drift =
      tick.player.grounded ? Vec2{} : tick.player.ground_velocity * tuning.jump.mover_carry;
  hop(tick);

  // Constant walking changes speed at once, so there is nothing to average.
  const Integrator integrator =
      tuning.walk.model == WalkModel::constant ? Integrator::euler : tuning.world.integrator;
  const Vec2 motion =
      with_pit_pull(tick, travel(integrator, first_velocity, velocity, tick.stage.dt)) +
      (drift + tick.flow) * tick.stage.dt;
  move(tick, motion);
  end_hop_when_due(tick);
}

double hop_progress(const Player& player, const Stage& stage) {
  const Stopwatch& hop = player.since(Since::hop);
  if (!hop.running()) return 0;
  return std::min((hop.ticks() + 1.0) / stage.ticks_at_least_one(stage.tuning.hop.time), 1.0);
}

}  // namespace jumplab
