#include "physics/player/jump_buffer.h"

#include "physics/player/actions.h"

namespace jumplab {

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
