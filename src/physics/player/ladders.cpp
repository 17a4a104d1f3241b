#include <utility>

#include "physics/collision/queries.h"
#include "physics/player/actions.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// The solids that it leads through: it reaches their top, and leaves room to stand under them.
std::vector<ObstacleId> floors_crossed(const PlayerTick& tick) {
  std::vector<ObstacleId> floors;
  const Terrain& terrain = *tick.stage.terrain;
  const Box near = tick.box().grown(tick.tuning().ladder.speed * tick.stage.dt + 2 * skin);
  terrain.index(ThingKind::solid)
      .for_each_meeting(near, [&](std::uint32_t index, const Box& floor) {
        bool is_crossed = false;
        terrain.index(ThingKind::ladder)
            .for_each_meeting(tick.box().grown(2 * skin), [&](std::uint32_t, const Box& ladder) {
              is_crossed |= ladder.top <= floor.top + skin && ladder.overlaps_on(Axis::x, floor) &&
                            ladder.bottom >= floor.bottom + tick.body().height() - skin;
            });
        if (is_crossed) floors.emplace_back(ObstacleId::Kind::solid, index);
      });
  return floors;
}

bool wants_to_grab(const PlayerTick& tick, const Box& ladder, const Surroundings& solids) {
  const Player& player = tick.player;
  const double down = tick.input.move.y;
  // Or holding Up would turn each jump on a ladder into a fresh one.
  const bool rises_too_fast = tick.rules().less(player.velocity.y, -tick.tuning().ladder.speed);
  if (std::abs(down) < stick_threshold || rises_too_fast || player.state_info().drives ||
      held_by_pit(player)) {
    return false;
  }
  if (down < 0) return can_climb_up(player, tick.stage);

  // Beside a ladder's hole, they may have to be drawn in first.
  const Box over_ladder = tick.box().moved({ladder.centre().x - player.position.x, 0});
  const double slope_drop =
      player.ground.is_slope() ? 2 * std::abs(ladder.centre().x - player.position.x) : 0;
  const bool has_no_hole =
      overlapped_by(over_ladder, solids)
          ? player.ground.is_slope()
          : first_in_the_way(over_ladder, Axis::y, slope_drop + skin, solids).has_value();
  return tick.rules().less(player.position.y, ladder.bottom) &&
         !(floor_under(tick.box(), solids) && has_no_hole);
}

// With no steering they are drawn onto the ladder, so as to fit through the hole that it leads to.
double sideways_speed(const PlayerTick& tick, const Box& ladder) {
  const double speed = tick.tuning().ladder.speed;
  if (tick.input.move.x != 0 || tick.input.move.y == 0) return tick.input.move.x * speed;
  const double room = std::max(ladder.width() - tick.body().width(), 0.0) / 2;
  const double x = tick.player.position.x;
  const double onto = std::clamp(x, ladder.centre().x - room, ladder.centre().x + room);
  return move_toward(0, (onto - x) / tick.stage.dt, speed);
}

// A ladder of separate tiles goes on below the one that is in reach.
double way_down(const PlayerTick& tick, const Box& ladder, double wanted) {
  Player lower = tick.player;
  lower.position.y += wanted;
  const double bottom =
      std::max(ladder.bottom, ladder_in_reach(lower, tick.stage).value_or(ladder).bottom);
  return std::max(bottom - tick.player.position.y, 0.0);
}

// Returns whether they are still between its ends.
bool move_on(PlayerTick& tick, const Box& ladder, const Surroundings& solids) {
  Player& player = tick.player;
  PlayerTick climbing = tick.among(solids);
  player.velocity = {sideways_speed(tick, ladder), tick.input.move.y * tick.tuning().ladder.speed};
  if (tick.input.move.x != 0) player.facing = {sign(tick.input.move.x), 0};
  if (climbing.sweep(Axis::x, player.velocity.x * tick.stage.dt)) player.velocity.x = 0;

  const double wanted = player.velocity.y * tick.stage.dt;
  const double to_end =
      wanted < 0 ? ladder.top - player.position.y : way_down(tick, ladder, wanted);
  const bool gets_to_end = wanted != 0 && !tick.rules().less(std::abs(wanted), std::abs(to_end));
  if (climbing.sweep(Axis::y, gets_to_end ? to_end : wanted)) {
    player.velocity.y = 0;
    return wanted < 0 || player.velocity.x != 0;
  }

  // The ladder that was in reach may go on in another.
  const std::optional<Box> next = ladder_in_reach(player, tick.stage);
  if (!next) return false;
  return wanted < 0 ? tick.rules().less(next->top, player.position.y)
                    : wanted == 0 || tick.rules().less(player.position.y, next->bottom);
}

// Returns whether that was the whole tick.
bool climb_on(PlayerTick& tick, const Box& ladder, const Surroundings& around) {
  Player& player = tick.player;
  const Surroundings solids = around.without_one_ways();
  if (!player.is<Climbing>() && !wants_to_grab(tick, ladder, solids)) return false;

  const bool was_grounded = std::exchange(player.grounded, false);
  tick.enter(Climbing{});
  player.ground_velocity = {};
  tick.refill();
  tick.keep_doing(Event::climb);
  if (move_on(tick, ladder, solids)) return true;

  tick.enter(Free{});
  player.velocity.y = 0;
  if (const auto floor = floor_under(tick.box(), tick.around);
      floor && tick.stage.is_floor(floor->normal)) {
    player.grounded = was_grounded;
    stand_on(tick, *floor);
  } else {
    player.since(Since::walking_off).start();
  }
  return true;
}

}  // namespace

bool climb(PlayerTick& tick) {
  const auto ladder = tick.in_the_open() ? std::nullopt : ladder_in_reach(tick.player, tick.stage);
  if (!ladder) tick.leave<Climbing>();
  // A live press is a jump, from wherever they are.
  if (!ladder || buffer_left(tick.player, tick.stage) > 0) return false;
  if (!tick.tuning().ladder.through_floors) return climb_on(tick, *ladder, tick.around);
  const std::vector<ObstacleId> floors = floors_crossed(tick);
  return climb_on(tick, *ladder, tick.around.without_all_of(floors));
}

[[gnu::noinline]] bool climb_through_floor(PlayerTick& tick) {
  if (!tick.tuning().ladder.through_floors || !tick.player.is<Climbing>()) return false;
  const std::vector<ObstacleId> floors = floors_crossed(tick);
  if (overlapped_by(tick.box(), tick.around.at_tick_start().without_all_of(floors))) return false;
  tick.input = {.move = {0, tick.input.move.y}};
  return true;
}

}  // namespace jumplab
