#pragma once

#include <optional>
#include <vector>

#include "physics/level/stage.h"
#include "physics/player/events.h"

namespace jumplab {

inline constexpr std::size_t most_checkpoints_tried = 1000;

// A place where a player who presses nothing dies as soon as they appear, and so again and again.
struct UnsafeRespawn {
  std::optional<std::size_t> checkpoint;  // Else the spawn.
  Vec2 at;
  Event death{};
  bool always = false;  // Else it depends on where the movers are.
};

std::vector<UnsafeRespawn> find_unsafe_respawns(const Stage& stage);

}  // namespace jumplab
