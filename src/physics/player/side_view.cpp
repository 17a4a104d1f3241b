#include "physics/player/side_view.h"

#include <utility>

#include "physics/collision/queries.h"
#include "physics/player/acceleration.h"
#include "physics/player/pits.h"
#include "physics/player/slopes.h"

namespace jumplab {
namespace {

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
std::optional<Contact> move_vertically(PlayerTick& tick, double distance) {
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

void move_across(PlayerTick& tick, double distance, Footing footing) {
  const double target = tick.player.position.x + distance;
  std::optional<Contact> wall = sweep_across(tick, distance, footing, tick.around);
  const Vec2 stopped_at = tick.player.position;
  if (wall && nudge_past_wall(tick, *wall)) {
    wall = sweep_across(tick, target - stopped_at.x, footing, tick.around);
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

void move(PlayerTick& tick, Vec2 motion, bool jumped) {
  Player& player = tick.player;
  const bool walks = player.grounded && motion.y >= 0 && !jumped;

  // The line that they drop through is left out only from the next tick, so this one goes straight
  // down.
  if (tick.outcome.events.has(Event::drop) && player.ground.is_slope()) motion.x = 0;
  // Going across first would climb a ramp, and add that to the jump.
  const bool rises_first = motion.y < 0 && is_near_a_slope(tick, motion);
  if (rises_first) rise(tick, motion.y);
  const double risen_to = player.position.y;
  move_across(tick, motion.x, walks ? Footing::keeps_to_the_ground : Footing::in_the_air);
  if (grab_ledge(tick, motion.y)) return;
  // A ramp that rises faster than they do has been landed on.
  const bool is_overtaken = rises_first && tick.rules().less(player.position.y, risen_to);
  if (const auto floor = rises_first && !is_overtaken
                             ? std::nullopt
                             : move_vertically(tick, rises_first ? 0 : motion.y)) {
    if (is_overtaken) player.velocity.y = 0;
    return stand_on(tick, *floor);
  }

  if (walks) player.since(Since::walking_off).start();
  player.grounded = false;
  count_dash_in_air(player);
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

void move_side(PlayerTick& tick, const SideMotion& motion) {
  move(tick, motion.by, motion.jumped);
  if (tick.rules().less(tick.stage.level().size.y, tick.box().top)) {
    tick.die(Death::lost, Event::fell);
  }
}

void step_side(PlayerTick& tick) {
  dash(tick);
  if (climb(tick) || hang(tick)) return;
  cling_to_wall(tick);
  move_side(tick, accelerate<Where::among_things>(tick));
}

}  // namespace jumplab
