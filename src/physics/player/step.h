#pragma once

#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "physics/player/report.h"

namespace jumplab {

inline constexpr double respawn_delay = 0.5;  // Seconds.

// Puts the player at rest at `point`, or the nearest free place. Their progress and their flags
// stay. `around` must have their own level state, here and below.
void place_player(Player& player, Vec2 point, const Stage& stage, const Surroundings& around);

// One tick of the player. Balls never move them, so this can be run without the rest of the world.
// It goes the same with no `observer`, and faster.
PlayerOutcome step_player(Player& player, const Input& input, const Stage& stage,
                          const Surroundings& around, PlayerReport* observer = nullptr);

// Keeps running timers at the same time in seconds across a change of tick rate.
void convert_timers(Player& player, int old_rate, int new_rate);

}  // namespace jumplab
