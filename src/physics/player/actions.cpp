#include "physics/player/actions.h"

#include "physics/collision/queries.h"

namespace jumplab {

double wall_to_jump_off(const Player& player, const Stage& stage, const Surroundings& around) {
  if (!stage.tuning.wall.jump || player.grounded || stage.view() == View::top) return 0;
  const Box box = player.box(stage);
  double reach = stage.tuning.wall.reach + skin;
  double side = 0;
  for (const double heading : {player.facing.x, -player.facing.x}) {
    const auto wall = wall_in_the_way(box, heading * reach, around);
    if (!wall) continue;
    side = heading;
    reach = std::max(std::abs(wall->point.x - (heading > 0 ? box.right : box.left)) - skin, 0.0);
  }
  return side;
}

[[gnu::noinline]] std::optional<Box> ladder_in_reach(const Player& player, const Stage& stage) {
  if (stage.level().ladders.empty() || stage.view() == View::top) return std::nullopt;
  const Box box = player.box(stage);
  // The middle half of the body, and just under the feet.
  const Box reach{box.left + box.width() / 4, box.top, box.right - box.width() / 4,
                  box.bottom + 2 * skin};
  std::optional<Box> found;
  stage.terrain->index(ThingKind::ladder)
      .for_each_meeting(reach, [&](std::uint32_t, const Box& ladder) {
        if (ladder.overlaps(reach)) found = ladder.joined(found.value_or(ladder));
      });
  return found;
}

bool can_climb_up(const Player& player, const Stage& stage) {
  const std::optional<Box> ladder = ladder_in_reach(player, stage);
  return ladder && stage.rules.less(ladder->top, player.position.y);
}

bool can_dash(const Player& player, const Stage& stage) {
  const DashTuning& dash = stage.tuning.dash;
  return dash.enabled && !player.is<Dashing>() && player.spent.dashes < dash.count &&
         !held_by_pit(player) && !player.since(Since::dash).within(stage.ticks(dash.cooldown));
}

Ticks buffer_left(const Player& player, const Stage& stage) {
  const Stopwatch& press = player.since(Since::jump_press);
  if (!press.running()) return 0;
  const Ticks span = stage.ticks_at_least_one(stage.tuning.jump.buffer);
  return press.within(span) ? span - press.ticks() : 0;
}

Ticks coyote_left(const Player& player, const Stage& stage) {
  // The tick of walking off began on the ground, so it does not count against coyote time.
  const Ticks span = stage.ticks(stage.tuning.jump.coyote) + 1;
  const Stopwatch& in_air = player.since(Since::walking_off);
  return in_air.within(span) ? span - in_air.ticks() : 0;
}

std::optional<Ticks> ticks_past_coyote_time(const Player& player, const Stage& stage) {
  const Stopwatch& off_ledge = player.since(Since::walking_off);
  const Ticks late = off_ledge.ticks() - stage.ticks(stage.tuning.jump.coyote);
  const bool is_near_miss = off_ledge.running() && late <= stage.ticks(near_miss_time) &&
                            !player.grounded && air_jumps_left(player, stage) == 0;
  return is_near_miss ? std::optional(late) : std::nullopt;
}

void buffer_jump_press(PlayerTick& tick) {
  if (!tick.input.jump.pressed) return;
  tick.player.since(Since::jump_press).start();
  tick.player.press_lingers = ticks_past_coyote_time(tick.player, tick.stage);
}

void forget_stale_press(PlayerTick& tick, bool began_on_ground) {
  Player& player = tick.player;
  Stopwatch& press = player.since(Since::jump_press);
  if (!press.running()) return;
  if (press.ticks() == 0 && held_by_pit(player)) player.press_lingers = 0;
  const Ticks stale = press.ticks() + 1 - tick.stage.ticks_at_least_one(tick.tuning().jump.buffer);
  const Ticks lingers = player.press_lingers.value_or(tick.stage.ticks(near_miss_time));
  if (stale > 0 && (began_on_ground || stale >= lingers)) press.stop();
}

}  // namespace jumplab
