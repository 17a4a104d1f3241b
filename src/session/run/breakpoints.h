#pragma once

#include <optional>
#include <string>

#include "physics/world/simulation.h"

namespace jumplab {

// What the run pauses on.
class Breakpoints {
 public:
  bool armed = true;
  Events events;
  bool refused_press = false;
  bool head_bump = false;
  bool slip = false;  // Starting to slip in a pit, or being doomed by one.
  std::optional<ObstacleId> obstacle;

  // Call after each tick. Returns what was met, as in "land".
  std::optional<std::string> check(const Simulation& simulation);

  // Call when the run has jumped to another tick: a touch that is already going on is no new one.
  void start_from(const Simulation& simulation) { was_touching_ = is_touching(simulation); }

 private:
  bool is_touching(const Simulation& simulation) const;

  bool was_touching_ = false;
};

}  // namespace jumplab
