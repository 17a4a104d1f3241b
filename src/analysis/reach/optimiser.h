#pragma once

#include <vector>

#include "analysis/reach/plan.h"

// Stochastic hill climbing over plans. It widens Reach's windows, and finds the way that a
// simulated player is most likely to get right.

namespace jumplab {

// A kind of change to a plan. Where and by how much is drawn at random.
enum class Mutation {
  move_one,   // Of its changes of input.
  move_rest,  // From one of them on.
  drop_turn,
  add_turn,
  redirect,  // A turn, or the aim of a press.
  stop,      // From some tick on, as soon as can be.
  hold_throughout,
  set_hold,
  drop_press,
  add_press,
  run_up,  // It starts farther back or nearer, and gets to the take-off as before.
  start_ahead,
  start_aside,
  start_later,  // Against the movers.
};

// What makes one plan better than another. It keeps the best so far.
class Objective {
 public:
  virtual ~Objective() = default;

  virtual const Plan& best() const = 0;
  // It may take the place of the best. Returns whether it is clearly better.
  virtual bool offer(Plan plan) = 0;
  // Those that could improve the best. One that is listed twice is drawn twice as often. With
  // none, the climb is over.
  virtual const std::vector<Mutation>& mutations() const = 0;
};

// It ends once so many offers in a row have not been better. A start moves only along its surface.
void optimise(Objective& objective, int patience, const SearchSpace& space, Random& random);

// By as much of `shift` as the surface has room for. Returns that share of it.
double move_start(Plan& plan, Vec2 shift, const SearchSpace& space);

// Of a full jump.
Ticks rising_ticks(const SearchSpace& space);

}  // namespace jumplab
