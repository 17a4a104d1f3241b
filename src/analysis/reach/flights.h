#pragma once

#include <deque>
#include <unordered_map>

#include "analysis/reach/search_stepper.h"

namespace jumplab {

inline constexpr Button full_jump{.held = true, .pressed = true};

// A walker who is leaving a surface.
struct Flyer {
  Walker walker;
  std::uint32_t stand = 0;  // Where their run-up began.
  int phase = 0;            // Which wait for the movers came before it.
  int presses = 0;
  int choices = 0;  // Made since the take-off.
  bool has_left = false;
  bool died = false;
  bool could_have_landed = false;  // Further moves are then better made from there.
};

bool is_beside_wall(const Solo& solo, const Stage& stage);
// Of a share of top speed: one of five.
double speed_class(double share);

struct Landing {
  InputTree::Id node = InputTree::root;
  std::uint32_t stand = 0;
  int presses = 0;
  int choices = 0;
  Vec2 heading;  // At the end, as is the next.
  bool held = false;
  bool died = false;  // On the way, and came by a checkpoint.
};

// All that was seen of the ways from one surface to another.
struct Landings {
  std::vector<Landing> all;
  std::map<int, Walker> at_rest;  // By the wait that came before.
  std::optional<Walker> first;
  std::array<std::optional<Walker>, 2> fastest;  // Leftward and rightward.
  int tries_to_stop = 0;
  bool only_by_death = true;
};

// Follows take-offs from one surface to their ends. On each beat it also tries every other input,
// unless a flight has already been in much the same state there.
class Flights {
 public:
  Flights(SearchStepper& stepper, SurfaceId from) : stepper_(&stepper), from_(from) {}

  // This one is flown to its end whatever came before, so that the longest and highest jumps are
  // exact.
  void launch(Flyer flyer);
  // Those of the simplest fork that launches have left open. Returns whether there was one.
  bool try_next_choices();
  // Flies with inputs drawn at random. Returns the walker if they came down where they left.
  std::optional<Walker> fly_at_random(Flyer flyer, Random& random);
  // Keeps the heading, and spends each further move only on sinking to `height` above the take-off.
  // Such a flight is the longest, but passes where higher ones have been and would be dropped.
  void fly_far(Flyer flyer, double height);

  void note_goal(const Flyer& flyer);

  const std::map<SurfaceId, Landings>& landings() const { return landings_; }

 private:
  Landing landing_of(const Flyer& flyer);
  void fly(Flyer flyer);
  // Returns whether the flight is over.
  bool settle(Flyer& flyer);
  // Returns whether the flight is worth going on with.
  bool consider_choices(Flyer& flyer, bool is_special);
  void land(const Flyer& flyer, SurfaceId on);
  std::vector<Input> choices_for(const Flyer& flyer) const {
    return stepper_->course().strategy->choices_for(flyer, stepper_->course());
  }
  StateKey key_of(const Flyer& flyer) const;
  bool is_better_than_before(StateKey key, const Player& player);

  SearchStepper* stepper_;
  SurfaceId from_;
  std::deque<Flyer> forks_;
  std::unordered_map<std::uint64_t, float> best_peak_;
  std::map<SurfaceId, Landings> landings_;
  std::set<std::uint32_t> respawned_at_;
};

}  // namespace jumplab
