#pragma once

#include "physics/level/stage.h"

// Where the player starts, where no spawn says it.

namespace jumplab {

// For one who comes in by a door: on the ground in or beside it, or else in its middle. One who
// comes up through the floor starts on the rim of the hole.
Vec2 entry_point(const Box& door, const Box& room, const Stage& stage);

// The same, unless they would die there. Then it is the nearest place where they would not.
Vec2 safe_entry_point(const Box& door, const Box& room, const Stage& stage);

// For the usual player: at the first door that is safe, or else in the largest open part of the
// room, in side view on its leftmost ground and in top view near its middle.
Vec2 stand_in_spawn(const Level& level);

}  // namespace jumplab
