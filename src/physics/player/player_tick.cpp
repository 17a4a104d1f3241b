#include "physics/player/player_tick.h"

#include <utility>

#include "physics/collision/queries.h"

namespace jumplab {

[[gnu::noinline]] std::optional<Contact> PlayerTick::sweep(Axis axis, double distance) {
  if (distance == 0) return std::nullopt;
  const Box before = box();
  const std::optional<Contact> contact =
      first_in_the_way(before, axis, distance + sign(distance) * rules().tie, around);
  if (contact) {
    // Placed from the obstacle's edge, so that rounding cannot build up while resting on it.
    const double leading_edge = distance > 0 ? body().high(axis) : body().low(axis);
    const double flush = contact->point[axis] - leading_edge;
    // Backing out of one slope can be a longer way into another, and so on without end.
    const bool backs_out = (flush - player.position[axis]) * distance < 0;
    if (!backs_out || contact->normal[across(axis)] == 0) player.position[axis] = flush;
  } else {
    player.position[axis] += distance;
  }
  outcome.path.add(before.joined(box()));
  outcome.blocked = outcome.blocked || contact;
  if (observer != nullptr) observer->add(Sweep{along(axis, distance), before, box(), contact});
  return contact;
}

std::optional<Hit> PlayerTick::slide(Vec2 motion) {
  const Box before = box();
  const std::optional<Hit> hit = first_in_the_way(before, motion, around);
  player.position += motion * (hit ? hit->fraction : 1);

  outcome.path.add(before.joined(box()));
  outcome.blocked = outcome.blocked || hit;
  if (observer != nullptr) {
    observer->add(Sweep{motion, before, box(), hit ? std::optional(hit->contact) : std::nullopt});
  }
  return hit;
}

void PlayerTick::begin() {
  began_at = player.position;
  was_doing = std::exchange(player.doing, {});
  for (Stopwatch& timer : player.timers) timer.advance();
}

void PlayerTick::enter(const PlayerState& next) {
  player.state = next;
  if (player.is<Free>()) return;
  // Whatever else they take up ends the jump that they were in.
  player.since(Since::held_takeoff).stop();
  player.since(Since::wall_jump).stop();
}

void PlayerTick::keep_doing(Event move) {
  player.doing.add(move);
  if (!was_doing.has(move)) outcome.events.add(move);
}

void PlayerTick::refill() {
  player.spent = {};
  if (auto* const dash = std::get_if<Dashing>(&player.state)) dash->counted = false;
  leave<Launched>();
  leave<Relaunched>();
  player.carry = 0;
  for (const Since over : {Since::walking_off, Since::held_takeoff, Since::wall_jump}) {
    player.since(over).stop();
  }
}

void PlayerTick::land() {
  player.grounded = true;
  player.just_landed = true;
  outcome.events.add(Event::land);
}

void PlayerTick::die(Death how, Event event) {
  enter(Dead{how});
  player.velocity = {};
  player.timers = {};
  player.since(Since::death).start();
  outcome.events.add(event);
}

}  // namespace jumplab
