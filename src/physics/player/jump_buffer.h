#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// A press that has outlasted its buffer lingers for a while, so a buffer that is made longer at
// that moment still takes it. It lingers until the landing, or for as long as it missed coyote
// time.

// Seconds. A press that is further off than this was not meant for that ledge or that landing.
inline constexpr double near_miss_time = 0.5;

// By how much a press would now miss coyote time, if that is all that stands in its way.
std::optional<Ticks> ticks_past_coyote_time(const Player& player, const Stage& stage);

// The first and the last phase of a tick.
void buffer_jump_press(PlayerTick& tick);
void forget_stale_press(PlayerTick& tick, bool began_on_ground);

}  // namespace jumplab
