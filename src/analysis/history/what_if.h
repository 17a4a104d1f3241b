#pragma once

#include <deque>
#include <vector>

#include "analysis/history/history.h"
#include "physics/world/solo.h"

namespace jumplab {

// A second player, who gets the same inputs under another tuning and touches nothing.
class Ghost {
 public:
  Ghost(const Simulation& simulation, const Tuning& tuning);

  // Call after each tick. If that was not the next one, or the player was moved, it rejoins them.
  // With `rejoins_on_landing` it also does once both have landed, or the player takes off again.
  void follow(const Simulation& simulation, bool rejoins_on_landing);
  void rejoin(const Simulation& simulation);

  const Tuning& tuning() const { return tuning_; }
  const Player& player() const { return solo_.player; }
  // `share` of the way from the tick before to the last one.
  Box box(double share) const;
  // Its latest time in the air.
  const std::deque<Vec2>& flight() const { return flight_; }

 private:
  void become(const Player& player, double time, const Simulation& simulation);
  void step_until(double time, const Input& input);

  Tuning tuning_;
  Stage stage_;
  Solo solo_;
  Vec2 previous_position_;
  Input pending_;  // At a lower tick rate, presses wait for its next tick.
  std::deque<Vec2> flight_;
  TickNumber followed_tick_ = 0;
  int followed_teleports_ = 0;
  bool player_has_landed_ = false;
};

struct PathPoint {
  Vec2 position;
  Events events;
};

// Two ways on from one tick, each starting with where the player is on it.
struct FuturePath {
  std::vector<Vec2> played;
  // The same inputs under another tuning, until a death or the goal.
  std::vector<PathPoint> retuned;
  bool differs = false;
};

// Neither goes past `last_tick`, or a restart, a level change or a move by hand.
FuturePath future_path(const History& history, const Simulation& from, const Tuning& tuning,
                       TickNumber last_tick);

}  // namespace jumplab
