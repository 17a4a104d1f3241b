#include "physics/player/top_view.h"

#include "physics/collision/queries.h"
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

bool may_slide_round_corners(const PlayerTick& tick, Axis axis, double distance) {
  return tick.tuning().walk.corner_slide > 0 && tick.input.move[axis] * distance > 0;
}

// For a move to `target` that `wall` has stopped: what is left of it is spent on going around a
// corner that they clip. Returns whether there was one.
bool slide_round_corner(PlayerTick& tick, const Contact& wall, Axis axis, double target) {
  const std::optional<double> shift =
      way_around(tick, wall, axis, -1, tick.tuning().walk.corner_slide);
  if (!shift || *shift * tick.input.move[across(axis)] < 0) return false;
  tick.sweep(across(axis), move_toward(0, *shift, std::abs(target - tick.player.position[axis])));
  tick.keep_doing(Event::corner_slide);
  return true;
}

// A move along a wall that they push into ends at a door that it would pass within one tick.
double as_far_as_a_door(const PlayerTick& tick, Axis axis, Vec2 motion) {
  const Axis into = across(axis);
  if (motion[axis] == 0 || !tick.rules().slides_round_all_corners ||
      !may_slide_round_corners(tick, into, motion[into])) {
    return motion[axis];
  }
  const Box box = tick.box();
  const auto beyond =
      first_in_the_way(box.moved(along(axis, motion[axis])), into, motion[into], tick.around);
  if (!beyond || beyond->normal[axis] != 0) return motion[axis];

  const double gap = beyond->point[into] - (motion[into] > 0 ? box.high(into) : box.low(into));
  const Box flush = box.moved(along(into, gap));
  const auto wall = first_in_the_way(flush, into, sign(motion[into]) * 2 * skin, tick.around);
  if (!wall) return std::abs(gap) <= skin ? 0 : motion[axis];
  return way_around_one_side(tick, flush, *wall, into, sign(motion[axis]), std::abs(motion[axis]))
      .value_or(motion[axis]);
}

void move_along(PlayerTick& tick, Axis axis, Vec2 motion) {
  const double distance = as_far_as_a_door(tick, axis, motion);
  const double target = tick.player.position[axis] + distance;
  const std::optional<Contact> wall = tick.sweep(axis, distance);
  if (wall && !(may_slide_round_corners(tick, axis, distance) &&
                slide_round_corner(tick, *wall, axis, target))) {
    tick.stop(axis, distance);
  }
}

void move_among_polygons(PlayerTick& tick, Vec2 motion) {
  Player& player = tick.player;
  motion = {as_far_as_a_door(tick, Axis::x, motion), as_far_as_a_door(tick, Axis::y, motion)};
  const Vec2 target = player.position + motion;
  const Vec2 velocity = player.velocity;
  slide_along_walls(tick, motion);
  if (!tick.rules().slides_round_all_corners) return;
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (!may_slide_round_corners(tick, axis, motion[axis])) continue;
    const auto wall =
        first_in_the_way(tick.box(), axis, sign(motion[axis]) * 2 * skin, tick.around);
    if (wall && wall->normal[across(axis)] == 0 &&
        slide_round_corner(tick, *wall, axis, target[axis])) {
      player.velocity[axis] = velocity[axis];
    }
  }
}

void move(PlayerTick& tick, Vec2 motion) {
  if (is_near_a_slope(tick, motion)) return move_among_polygons(tick, motion);
  move_along(tick, Axis::x, motion);
  move_along(tick, Axis::y, motion);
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
  move(tick, among_pits(tick, travel(integrator, first_velocity, velocity, tick.stage.dt),
                        (drift + tick.flow) * tick.stage.dt));
  end_hop_when_due(tick);
}

double hop_progress(const Player& player, const Stage& stage) {
  const Stopwatch& hop = player.since(Since::hop);
  if (!hop.running()) return 0;
  return std::min((hop.ticks() + 1.0) / stage.ticks_at_least_one(stage.tuning.hop.time), 1.0);
}

}  // namespace jumplab
