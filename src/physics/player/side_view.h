#pragma once

#include "physics/player/player_tick.h"

namespace jumplab {

// The phases of a tick in side view. Top view meets the movers too.

// Movers have taken their place for this tick: they carry a rider, push whom they meet, and crush
// whom they pin.
void meet_movers(PlayerTick& tick);

// Ends a dash whose time is up, starts one on a press, and sets the velocity while one lasts.
void dash(PlayerTick& tick);

// Steers vx, unless a dash or a wall jump has taken the steering away.
void run(PlayerTick& tick);

// Spends a live press on the first of these that is possible: a drop through a one-way platform,
// a ground or coyote jump, a wall jump, an air jump. So a press never costs an air jump where
// something free would do. Returns which it was.
std::optional<Event> jump(PlayerTick& tick);

// What letting go of the button does to a rise.
void release_jump(PlayerTick& tick);

// Adds gravity to vy, as the hold, the apex, the release and the fall scale it.
void fall(PlayerTick& tick);

// Limits the falling speed of a player who pushes into a wall.
void slide_on_wall(PlayerTick& tick);

// For a head that is flush under `ceiling`: slides sideways around its corner, if that is near
// enough and the way is free. Returns whether it did.
bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling);

// Runs them in their order.
void step_side(PlayerTick& tick);

}  // namespace jumplab
