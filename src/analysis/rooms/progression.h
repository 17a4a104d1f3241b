#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/rooms/playthrough.h"

// What a playthrough says of a game's keys and abilities.

namespace jumplab {

struct Progression {
  struct Step {
    FlagId flag = no_flag;
    std::string name;
    std::size_t room = 0;  // Where it is got.
    // What is first got to once the player has it.
    std::vector<std::size_t> opens_rooms;
    std::vector<std::string> opens_flags;
    bool opens_goal = false;
    bool can_be_skipped = false;  // A way to the goal was found without it.
  };

  std::vector<Step> steps;  // In one order that works.
  std::vector<std::string> not_found;
  std::vector<std::string> never_set;  // Something waits for them, as after a slip of the pen.

  // The one that opens that room. None if it is open from the start, or never.
  const Step* step_opening(std::size_t room) const;
};

// One game as it has been played. All of it must outlive the tasks.
struct PlayedGame {
  const Layout& layout;
  const Stage& stage;
  Seed seed;
  const Playthrough& played;
  std::vector<std::string> skipped_rooms;
};

Task<Progression> find_progression(PlayedGame game, SearchLimits limits);

// One for each pickup of that room which is required, and yet can be done without.
Task<std::vector<Fault>> find_skipped_requirements(PlayedGame game, std::size_t room,
                                                   SearchLimits limits);

// A place in that room that the player can get into, with what they have then, and never leave.
Task<std::optional<Fault>> find_soft_lock(PlayedGame game, std::size_t room, SearchLimits limits);

}  // namespace jumplab
