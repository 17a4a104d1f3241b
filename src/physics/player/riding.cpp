#include "physics/player/riding.h"

#include <limits>

#include "physics/collision/depenetration.h"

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
  const Surroundings others = tick.around.without(mover.id);
  tick.player.ground_velocity = mover.shift / tick.stage.dt;
  tick.sweep(Axis::x, mover.shift.x, others);
  if (tick.stage.view() == View::top) {
    tick.sweep(Axis::y, mover.shift.y, others);
    return;
  }
  // To the mover's very top, so that no gap builds up.
  if (!tick.sweep(Axis::y, mover.box.top - tick.player.position.y, others)) {
    tick.player.position.y = mover.box.top;
  }
}

struct Push {
  Obstacle mover;
  Axis axis = Axis::x;
  double distance = 0;
};

// Works in the mover's frame, so that a thin, fast one cannot pass through the player.
std::optional<Push> push_from(const Obstacle& mover, const Box& before, const Box& now) {
  const Box mover_before = mover.box_before();
  std::optional<Push> push;
  double latest = -std::numeric_limits<double>::infinity();
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (before.overlaps_on(axis, mover_before)) continue;
    const bool player_first = before.centre()[axis] < mover_before.centre()[axis];
    const auto gap = [&](const Box& player, const Box& other) {
      return player_first ? other.low(axis) - player.high(axis)
                          : player.low(axis) - other.high(axis);
    };
    const double gap_before = gap(before, mover_before);
    const double depth = -gap(now, mover.box);
    if (depth <= skin) return std::nullopt;
    // The face that it meets is on the axis where the gap closes last.
    const double closes_at = gap_before / (gap_before + depth);
    if (closes_at < latest) continue;
    latest = closes_at;
    push = {mover, axis, player_first ? -depth : depth};
  }
  if (!push || !now.overlaps_on(across(push->axis), mover.box)) return std::nullopt;
  const bool lifts = push->axis == Axis::y && push->distance < 0;
  return lifts || !mover.id.is_one_way() ? push : std::nullopt;
}

// The push of the mover with the lowest index from `first_index` on.
std::optional<Push> next_push(const PlayerTick& tick, const Box& before,
                              std::uint32_t first_index) {
  std::optional<Push> next;
  tick.around.for_each_mover_near(before.joined(tick.box()), [&](const Obstacle& mover) {
    if (tick.around.is_deck(mover.id) || mover.id.index < first_index ||
        (next && next->mover.id.index < mover.id.index)) {
      return;
    }
    if (const auto push = push_from(mover, before, tick.box())) next = push;
  });
  return next;
}

// The corner nudge also forgives a crusher that only clips the player.
bool slip_out(PlayerTick& tick) {
  const Vec2 free = nearest_free_position(tick.player.position, tick.stage.body, tick.around);
  const Vec2 way = free - tick.player.position;
  const bool near = tick.stage.view() == View::side && way.y == 0 &&
                    std::abs(way.x) <= tick.tuning().jump.corner_nudge;
  if (!near || way.x == 0 || tick.sweep(Axis::x, way.x)) return false;
  tick.outcome.events.add(Event::corner_nudge);
  return true;
}

// Returns false if a solid mover pins the player. A one-way one slips past their feet instead.
bool yield_to(PlayerTick& tick, const Push& push) {
  const double start = tick.player.position[push.axis];
  const bool blocked =
      tick.sweep(push.axis, push.distance, tick.around.without(push.mover.id)).has_value();
  const double short_by = std::abs(start + push.distance - tick.player.position[push.axis]);
  if (blocked && short_by > skin) return push.mover.id.is_one_way() || slip_out(tick);
  if (tick.stage.view() == View::top || push.axis == Axis::x) return true;

  double& vy = tick.player.velocity.y;
  const bool outruns_lift = push.distance < 0 && vy < push.mover.shift.y / tick.stage.dt;
  if (vy < 0 && !outruns_lift) {
    vy = 0;
    tick.player.since(Since::held_takeoff).stop();
  }
  return true;
}

}  // namespace

void meet_movers(PlayerTick& tick) {
  if (tick.stage.level().movers.empty()) return;
  const Box before = tick.box();
  if (tick.player.grounded) tick.player.ground_velocity = {};
  if (const auto ridden = ridden_mover(tick)) carry(tick, tick.around.mover(ridden->index));

  for (auto push = next_push(tick, before, 0); push;
       push = next_push(tick, before, push->mover.id.index + 1)) {
    if (!yield_to(tick, *push)) return tick.die(Life::hurt, Event::crushed);
  }
  // Movers that close in from two sides can undo each other's push.
  const auto overlapped = overlapped_by(tick.box(), tick.around);
  if (overlapped && overlapped->id.is_mover()) tick.die(Life::hurt, Event::crushed);
}

}  // namespace jumplab
