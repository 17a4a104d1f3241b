#pragma once

#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"
#include "physics/player/player.h"
#include "physics/player/player_tick.h"

namespace jumplab {

// What a press could do now. The tick goes by these, and so does all that looks ahead.

inline bool held_by_pit(const Player& player) {
  return player.pit.stage >= PitStage::slip;
}

// Whether they can jump or hop from where they stand.
inline bool has_footing(const Player& player) {
  return player.grounded && !held_by_pit(player);
}

inline int air_jumps_left(const Player& player, const Stage& stage) {
  return std::max(stage.tuning.jump.air_jumps - player.spent.air_jumps, 0);
}

// The side of a wall that they could jump off: -1 for the left, 1 for the right and 0 for none.
// Between two, the nearer counts, and then the one faced.
double wall_to_jump_off(const Player& player, const Stage& stage, const Surroundings& around);

// The stretch of ladder that the player could hold on to, or that they stand on top of.
std::optional<Box> ladder_in_reach(const Player& player, const Stage& stage);
// The same for Up, which on a keyboard then climbs and does not jump.
bool can_climb_up(const Player& player, const Stage& stage);

bool can_dash(const Player& player, const Stage& stage);

// The buffer assists an early press, and coyote time a late one. Each gives the number of ticks,
// the present one included, on which a jump can still fire.
Ticks buffer_left(const Player& player, const Stage& stage);
Ticks coyote_left(const Player& player, const Stage& stage);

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
