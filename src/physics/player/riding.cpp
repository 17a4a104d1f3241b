#include <utility>

#include "physics/collision/queries.h"
#include "physics/player/pits.h"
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
  if (!ground || !ground->is_mover()) return std::nullopt;
  // They may stand in the wedge between its side and a steep face.
  const double top = tick.around.obstacle(*ground).at_tick_start().bounds().top;
  const bool is_beside = tick.stage.view() == View::side && tick.rules().rides_only_on_top &&
                         player.position.y > top + tick.stage.lip();
  return is_beside ? std::nullopt : ground;
}

void carry(PlayerTick& tick, const Obstacle& mover) {
  const Surroundings others = tick.around.without(mover.id());
  PlayerTick carried = tick.among(others);
  tick.player.ground_velocity = mover.shift() / tick.stage.dt;
  carried.sweep(Axis::x, mover.shift().x);
  if (tick.stage.view() == View::top) {
    carried.sweep(Axis::y, mover.shift().y);
    return;
  }
  // To the mover's very top, so that no gap builds up.
  const double top = mover.contact_with(tick.box(), Axis::y, 1).point.y;
  if (!carried.sweep(Axis::y, top - tick.player.position.y)) tick.player.position.y = top;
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

struct Nudge {
  double most = 0;
  Event event{};
};

// The assist that takes a move of their own along `axis` round a corner.
Nudge nudge_for(const PlayerTick& tick, Axis axis) {
  if (tick.stage.view() == View::top) return {tick.tuning().walk.corner_slide, Event::corner_slide};
  if (axis == Axis::x) return {tick.tuning().jump.side_nudge, Event::side_nudge};
  return {tick.tuning().jump.corner_nudge, Event::corner_nudge};
}

// A nudge also forgives a crusher that only clips the player.
bool slip_out(PlayerTick& tick, Axis axis) {
  if (!tick.rules().pushes_round_obstacles) {
    if (tick.stage.view() == View::top) return false;
    axis = Axis::y;
  }
  const Axis side = across(axis);
  const Nudge nudge = nudge_for(tick, axis);
  const Vec2 free = nearest_free_position(tick.player.position, tick.body(), tick.around);
  const Vec2 way = free - tick.player.position;
  const double tie = tick.rules().tie;
  if (way[side] == 0 || std::abs(way[axis]) > tie || std::abs(way[side]) > nudge.most + tie) {
    return false;
  }
  // A gap that they just fit is a way out.
  if (tick.sweep(side, way[side]) && std::abs(free[side] - tick.player.position[side]) >= tie) {
    return false;
  }
  tick.outcome.events.add(nudge.event);
  return true;
}

// Goes on to `target` from flush with `blocker`: along what is slanted, and round one corner that a
// nudge allows. Returns what pins them.
std::optional<Contact> squeeze_past(PlayerTick& tick, Contact blocker, Axis axis, double target) {
  // A face that is more nearly square to the push would shoot them out.
  constexpr double most_speed_up = 4;
  const Axis side = across(axis);
  Nudge nudge = nudge_for(tick, axis);
  for (int count = 0; count < most_glances; ++count) {
    const double left = target - tick.player.position[axis];
    const Vec2 normal = blocker.normal;
    std::optional<Contact> next;
    if (std::abs(normal[axis]) <= most_speed_up * std::abs(normal[side])) {
      const auto hit =
          tick.slide(along(axis, left) + along(side, -left * normal[axis] / normal[side]));
      if (hit) next = hit->contact;
    } else {
      const auto shift = way_around(tick, blocker, axis, -1, std::exchange(nudge.most, 0));
      if (!shift) break;
      tick.sweep(side, *shift);
      tick.outcome.events.add(nudge.event);
      next = tick.sweep(axis, left);
    }
    if (!next || std::abs(target - tick.player.position[axis]) <= skin) return std::nullopt;
    blocker = *next;
  }
  return blocker;
}

// Returns what a solid mover pins the player against. A one-way one slips past their feet instead.
std::optional<ObstacleId> yield_to(PlayerTick& tick, const Penetration& push) {
  const Contact& mover = push.contact;
  const Axis axis = axis_of(mover.normal);
  const double distance = mover.normal[axis] * push.depth;
  const double target = tick.player.position[axis] + distance;
  const bool goes_round = tick.rules().pushes_round_obstacles;
  if (goes_round) tear_from_lip(tick);

  const Surroundings others = tick.around.without(mover.id);
  PlayerTick pushed = tick.among(others);
  const Footing footing =
      goes_round && tick.player.grounded ? Footing::keeps_to_the_ground : Footing::in_the_air;
  std::optional<Contact> blocker = axis == Axis::x && tick.stage.view() == View::side
                                       ? sweep_across(pushed, distance, footing)
                                       : pushed.sweep(axis, distance);
  if (blocker && std::abs(target - tick.player.position[axis]) > skin) {
    if (!mover.id.is_one_way() && slip_out(tick, axis)) return std::nullopt;
    if (goes_round) blocker = squeeze_past(pushed, *blocker, axis, target);
    if (blocker) return mover.id.is_one_way() ? std::nullopt : std::optional(blocker->id);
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
