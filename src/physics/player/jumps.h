#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// Spends a live press on the first of these that is possible: a drop through a one-way platform,
// a ground or coyote jump, a wall jump, an air jump. So a press never costs an air jump where
// something free would do. Returns which it was.
std::optional<Event> jump(PlayerTick& tick);

// What letting go of the button does to a rise.
void release_jump(PlayerTick& tick);

}  // namespace jumplab
