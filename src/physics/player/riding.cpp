#include "physics/collision/queries.h"
#include "physics/player/side_view.h"
#include "physics/player/slopes.h"

namespace jumplab {
namespace {

std::optional<ObstacleId> ridden_mover(const PlayerTick& tick) {
  const Player& player = tick.player;
  if (!player.grounded) return std::nullopt;
  const std::optional<ObstacleId> ground =
      tick.stage.view() == View::side ? player.ground
                                      : tick.around.at_tick_start().deck_under(player.position);
  return ground && ground->is_mover() ? ground : std::nullopt;
}

void carry(PlayerTick& tick, const Obstacle& mover) {
  const Surroundings others = tick.around.without(mover.id());
  tick.player.ground_velocity = mover.shift() / tick.stage.dt;
  tick.sweep(Axis::x, mover.shift().x, others);
  if (tick.stage.view() == View::top) {
    tick.sweep(Axis::y, mover.shift().y, others);
    return;
  }
  // To the mover's very top, so that no gap builds up.
  const double top = mover.contact_with(tick.box(), Axis::y, 1).point.y;
  if (!tick.sweep(Axis::y, top - tick.player.position.y, others)) tick.player.position.y = top;
}

// The push of the mover with the lowest index from `first_index` on.
std::optional<Penetration> next_push(const PlayerTick& tick, const Box& before,
                                     std::uint32_t first_index) {
  std::optional<Penetration> next;
  tick.around.for_each_mover_near(before.joined(tick.box()), [&](const Obstacle& mover) {
    const ObstacleId id = mover.id();
    if (tick.around.is_deck(id) || id.index < first_index) return;
    if (next && next->contact.id.index < id.index) return;
    if (const auto push = mover.push_on(before, tick.box(), tick.rules())) next = push;
  });
  return next;
}

// The corner nudge also forgives a crusher that only clips the player.
bool slip_out(PlayerTick& tick) {
  const Vec2 free = nearest_free_position(tick.player.position, tick.body(), tick.around);
  const Vec2 way = free - tick.player.position;
  const double tie = tick.rules().tie;
  const bool near = tick.stage.view() == View::side && std::abs(way.y) <= tie &&
                    std::abs(way.x) <= tick.tuning().jump.corner_nudge + tie;
  if (!near || way.x == 0) return false;
  // A gap that they just fit is a way out.
  if (tick.sweep(Axis::x, way.x) && std::abs(free.x - tick.player.position.x) >= tie) return false;
  tick.outcome.events.add(Event::corner_nudge);
  return true;
}

// Returns what a solid mover pins the player against. A one-way one slips past their feet instead.
std::optional<ObstacleId> yield_to(PlayerTick& tick, const Penetration& push) {
  const Contact& mover = push.contact;
  const Axis axis = axis_of(mover.normal);
  const double distance = mover.normal[axis] * push.depth;
  const double target = tick.player.position[axis] + distance;
  const Surroundings others = tick.around.without(mover.id);
  const bool may_climb = axis == Axis::x && tick.stage.view() == View::side;
  const std::optional<Contact> blocker =
      may_climb ? sweep_across(tick, distance, Footing::in_the_air, others)
                : tick.sweep(axis, distance, others);
  if (blocker && std::abs(target - tick.player.position[axis]) > skin) {
    return mover.id.is_one_way() || slip_out(tick) ? std::nullopt : std::optional(blocker->id);
  }
  if (tick.stage.view() == View::top || axis == Axis::x) return std::nullopt;

  double& vy = tick.player.velocity.y;
  const bool outruns_lift = distance < 0 && tick.rules().less(vy, mover.shift.y / tick.stage.dt);
  if (tick.rules().less(vy, 0) && !outruns_lift) {
    vy = 0;
    tick.player.since(Since::held_takeoff).stop();
  }
  return std::nullopt;
}

void crush(PlayerTick& tick, const Crush& between) {
  if (tick.observer != nullptr) tick.observer->crush = between;
  tick.die(Death::hurt, Event::crushed);
}

}  // namespace

void meet_movers(PlayerTick& tick) {
  if (tick.stage.level().movers.empty()) return;
  const Box before = tick.box();
  if (tick.player.grounded) tick.player.ground_velocity = {};
  if (!tick.player.ground.is_mover() &&
      !tick.around.may_meet(ThingKind::mover, before.grown(2 * skin))) {
    return;
  }
  if (const auto ridden = ridden_mover(tick)) carry(tick, tick.around.obstacle(*ridden));

  ObstacleId moved_by = tick.player.ground;
  for (auto push = next_push(tick, before, 0); push;
       push = next_push(tick, before, push->contact.id.index + 1)) {
    moved_by = push->contact.id;
    if (const auto against = yield_to(tick, *push)) return crush(tick, {moved_by, *against});
  }
  // Movers that close in from two sides can undo each other's push.
  const auto overlapped = overlapped_by(tick.box(), tick.around);
  if (overlapped && overlapped->id().is_mover()) crush(tick, {overlapped->id(), moved_by});
}

}  // namespace jumplab
