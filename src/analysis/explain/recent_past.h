#pragma once

#include <deque>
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

// What the overlay shows of the ticks before this one. Times are the level's.
class RecentPast {
 public:
  static constexpr double trail_seconds = 1;
  static constexpr double contact_seconds = 0.2;

  struct TrailPoint {
    double time = 0;
    Vec2 from;
    Vec2 position;
    Events events;
    Events doing;
    Vec2 velocity_before;
    double steering = 0;  // Along x.
    bool grounded = false;
  };

  struct Touch {
    double time = 0;
    Contact contact;
    bool by_player = false;
    double began = time;  // Earlier, for a touch that lasts.
  };

  // Call after each tick.
  void observe(const Simulation& simulation);

  const std::deque<TrailPoint>& trail() const { return trail_; }
  const std::deque<Touch>& touches() const { return touches_; }
  const std::optional<Leap>& last_leap() const { return jump_meter_.last(); }

 private:
  void note_touches(const Simulation& simulation);

  std::deque<TrailPoint> trail_;
  std::deque<Touch> touches_;
  JumpMeter jump_meter_;
  int teleports_ = 0;
};

}  // namespace jumplab
