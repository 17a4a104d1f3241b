#pragma once

#include <optional>
#include <string_view>

#include "physics/level/things.h"

namespace jumplab {

// What games are made of, as usual settings of the general things. The editor has a tool for each,
// and maps have a role. The physics knows none of them.
enum class ReadyMade {
  ice,
  mud,
  water,
  wind,
  belt,
  climbable,
  enemy,
  saw,
  gate,
  crumbling,
  breakable,
  timed_spikes,
  key,
  button,
  ability,
  crystal,
};

struct ReadyMadeInfo {
  std::string_view name;
  std::string_view role;
  ThingKind kind{};
  std::string_view help;
};

constexpr ReadyMadeInfo info_of(ReadyMade what) {
  using enum ThingKind;
  // clang-format off
  switch (what) {
    case ReadyMade::ice: return {"Ice", "ice", zone,
      "Drag just above a floor. It is slow to start and to stop on."};
    case ReadyMade::mud: return {"Mud", "mud", zone,
      "Drag just above a floor. It slows runs and weakens jumps."};
    case ReadyMade::water: return {"Water", "water", zone,
      "Drag a pool. The player swims in it, and jumps out at the surface."};
    case ReadyMade::wind: return {"Wind", "wind", zone,
      "Drag a box, then its round grip to aim the flow."};
    case ReadyMade::belt: return {"Belt", "belt", zone,
      "Drag just above a floor, then its round grip to set its speed."};
    case ReadyMade::climbable: return {"Climbing wall", "climbable", zone,
      "Drag along the face of a wall. Up and Down then climb it."};
    case ReadyMade::enemy: return {"Enemy", "enemy", mover,
      "Click, then drag its round grip to where it walks. It hurts, and can be bounced on."};
    case ReadyMade::saw: return {"Saw", "saw", mover,
      "Click, then drag its round grip to where it travels. It hurts from every side."};
    case ReadyMade::gate: return {"Gate", "gate", block,
      "Drag a box. It opens for the key or the switch that has the same flag."};
    case ReadyMade::crumbling: return {"Crumbling", "crumbling", block,
      "Click for one tile. It goes soon after the player steps on it, and comes back."};
    case ReadyMade::breakable: return {"Breakable", "breakable", block,
      "Drag a box. It breaks at a touch, or only at a dash."};
    case ReadyMade::timed_spikes: return {"Timed spikes", "timed", block,
      "Drag a box. They are out for a share of each period."};
    case ReadyMade::key: return {"Key", "key", pickup,
      "Click to place one. It opens the gates that have the same flag."};
    case ReadyMade::button: return {"Switch", "switch", pickup,
      "Click to place one. Blocks can come after its flag, or last until it."};
    case ReadyMade::ability: return {"Ability", "ability", pickup,
      "Click to place one, then type below which tuning values it changes."};
    case ReadyMade::crystal: return {"Dash crystal", "refill", pickup,
      "Click to place one. It gives back air jumps and dashes."};
  }
  // clang-format on
  return {};
}

Thing ready_made(ReadyMade what, const Rect& rect, double tile);

// The one that a zone is most like, by what it does. So one that was typed looks right too.
std::optional<ReadyMade> kind_of(const Zone& zone, double tile);

}  // namespace jumplab
