#pragma once

#include "physics/player/player_tick.h"

// Things that act on touch. They look at the whole path of the tick, so none is missed at speed.
namespace jumplab {

// Checkpoints, then hazards, enemies, the goal and springs. One who has died in this tick still
// takes what they passed alive.
void touch_triggers(PlayerTick& tick);

// Movers that hurt or bounce. `path` is around all of the tick.
void meet_enemies(PlayerTick& tick, const Box& path);
// Wears and breaks blocks, and takes pickups.
void change_level(PlayerTick& tick);
// A solid block does not appear where the player now is.
void hold_off_blocks(Player& player, const Stage& stage);

// Calls `visit(box)` for the player's box and each stretch that it swept.
template <typename Visit>
void for_each_box_on_path(const Box& now, const PlayerOutcome& outcome, Visit&& visit) {
  visit(now);
  for (const Box& swept : outcome.path.all()) visit(swept);
}

// Calls `visit(index)` for each coin on the path, taken or not, and perhaps more than once.
template <typename Visit>
void for_each_coin_touched(const Box& now, const PlayerOutcome& outcome, const Terrain& terrain,
                           Visit&& visit) {
  for_each_box_on_path(now, outcome, [&](const Box& path) {
    terrain.index(ThingKind::coin).for_each_meeting(path, [&](std::uint32_t coin, const Box&) {
      if (terrain.level().coin_circle(terrain.level().coins[coin]).overlaps(path)) visit(coin);
    });
  });
}

}  // namespace jumplab
