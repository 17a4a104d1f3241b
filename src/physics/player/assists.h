#pragma once

#include "physics/level/stage.h"
#include "physics/player/player.h"

// The two assists to a mistimed jump: the buffer for an early press, coyote time for a late one.
namespace jumplab {

// Each is the number of ticks, the present one included, on which a jump can still fire.

inline Ticks buffer_left(const Player& player, const Stage& stage) {
  const Ticks span = stage.ticks_at_least_one(stage.tuning.jump.buffer);
  const Stopwatch& press = player.since(Since::jump_press);
  return press.within(span) ? span - press.ticks() : 0;
}

inline Ticks coyote_left(const Player& player, const Stage& stage) {
  // The tick of walking off began on the ground, so it does not count against coyote time.
  const Ticks span = stage.ticks(stage.tuning.jump.coyote) + 1;
  const Stopwatch& in_air = player.since(Since::walking_off);
  return in_air.within(span) ? span - in_air.ticks() : 0;
}

}  // namespace jumplab
