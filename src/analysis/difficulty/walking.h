#pragma once

#include <optional>
#include <vector>

#include "analysis/reach/search_space.h"
#include "analysis/trace/tape.h"

// What a player does by eye, with no timing to get wrong: to walk, climb or swim to a place.

namespace jumplab {

// One tick of a run.
struct RunTick {
  Input input;
  Vec2 position;  // After it.
  bool alive = true;
};

// A copy can try something out. Whichever copy moves last has written the trail.
struct Runner {
  Solo solo;
  Ticks ticks = 0;
  std::vector<RunTick>* trail = nullptr;

  // One tick, or up to `most` while they can coast and leave no trail.
  Events step(const Input& input, const Stage& stage, Ticks most = 1) {
    const Events events = solo.run(input, stage, {trail == nullptr ? most : 1}, ticks).events;
    if (trail == nullptr) return events;
    trail->resize(static_cast<std::size_t>(ticks));
    trail->back() = {input, solo.player.position, solo.player.alive()};
    return events;
  }
};

// They press nothing for so long, unless they lose their foothold first.
void stand_for(Runner& runner, Ticks ticks, const Stage& stage);

// Somewhere to get to, with at least the flags that `solo` has there.
struct Waypoint {
  Solo solo;  // At rest.
  std::optional<SurfaceId> surface;
  std::optional<Box> finish;  // To touch this is enough, even in the air.

  // Of one who has a foothold, as if they had come there slowly.
  static Waypoint at(Solo solo, const SearchSpace& space);

  // From the player to it. On a mover it goes along.
  Vec2 gap_from(const Solo& player, const SearchSpace& space) const;
  bool is_near(const Solo& player, const SearchSpace& space) const;
  bool is_rested_on_by(const Solo& player, const SearchSpace& space) const;
  bool has_its_flags(const Solo& player) const;
  bool is_finished_by(const Solo& player, const Stage& stage) const;
};

// Nobody stops within a hair of an edge or a spike.
Solo back_from_edges(Solo resting, const SearchSpace& space);

// Whether one who presses nothing keeps their foothold, whatever moves, comes or goes nearby.
bool is_haven(Solo solo, const Stage& stage);

// The stick that covers `gap` and then comes to rest.
Input steer_over(Vec2 gap, const Player& player, const SearchSpace& space);

// Returns whether they come to rest without losing their foothold.
bool brake(Runner& runner, const SearchSpace& space);

// They let themselves fall, or struggle out of a pit's edge. Returns whether they get a foothold.
bool find_footing(Runner& runner, const SearchSpace& space);

enum class Precision { near, at_rest_on_it };
// Returns whether they get there. They may step down on the way, but not fall.
bool walk_to(const Waypoint& waypoint, Precision precision, Runner& runner,
             const SearchSpace& space);
// The same, but they do not set out unless they can see that they will get there.
bool try_to_walk(const Waypoint& waypoint, Precision precision, Runner& runner,
                 const SearchSpace& space);

}  // namespace jumplab
