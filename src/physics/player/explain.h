#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// At the end of a tick, diagnoses each press that came to nothing or was saved. `before` is the
// player as the tick began, with timers advanced. It changes nothing about how the player moves.
void explain_presses(PlayerTick& tick, const Player& before, const Input& input);

}  // namespace jumplab
