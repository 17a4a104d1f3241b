#pragma once

#include <optional>

#include "physics/world/simulation.h"

namespace jumplab {

// One stay in the air that began with a jump or a hop.
struct Leap {
  Vec2 takeoff;
  Vec2 apex;
  Vec2 end;  // Where the player is now, until they land.
  double air_time = 0;
  bool landed = false;

  double height() const { return takeoff.y - apex.y; }
};

// Watches a run, and measures its latest jump.
class JumpMeter {
 public:
  void observe(const Simulation& simulation);
  const std::optional<Leap>& last() const { return last_; }

 private:
  std::optional<Leap> last_;
};

}  // namespace jumplab
