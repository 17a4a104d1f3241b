#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "analysis/reach/search_stepper.h"

namespace jumplab {

// Where a run-up begins.
struct RootNode {
  SearchNode node;
  bool at_rest = true;
  int phase = 0;
};

// Walks all over one surface, and leaves it in every way: from standing and from run-ups, along it,
// at its edges and past them, and again after waiting for each mover that is near. Each view adds
// ways of its own.
class Takeoffs {
 public:
  Takeoffs(SearchStepper& stepper, Flights& flights, SurfaceId surface)
      : stepper_(&stepper), flights_(&flights), surface_(surface) {}
  virtual ~Takeoffs() = default;

  void begin(const RootNode& first);
  // Does a small piece of the work. Returns false once there is nothing left to try.
  bool advance();

  const std::deque<RootNode>& roots() const { return roots_; }

 protected:
  const SearchSpace& space() const { return stepper_->space(); }
  void launch(std::uint32_t root, SearchNode node, const Input& input, bool has_left = false);
  bool add_root(SearchNode node, StateKey key);
  StateKey root_key(const SearchNode& node) const;

  SearchStepper* stepper_;
  Flights* flights_;
  SurfaceId surface_;
  std::deque<RootNode> roots_;
  std::vector<SearchNode>
      run_;  // After each tick of the latest run-up that is still on the surface.
  std::unordered_set<std::uint64_t> root_keys_;
  std::unordered_set<std::uint64_t> took_off_;

 private:
  // How far from a mover's path the search is, if `gap` is the shortest way there.
  virtual double distance_of(Vec2 gap) const = 0;
  // How far before the end of a run a take-off is worth it. It is negative if none is.
  virtual double takeoff_range(bool runs_off) const = 0;
  virtual bool slides_along_walls() const { return false; }
  virtual void leave_standing(std::uint32_t /*root*/) {}
  virtual void after_take_off(std::uint32_t /*root*/, const SearchNode& /*node*/,
                              bool /*has_left*/) {}
  virtual void at_edge(std::uint32_t /*root*/) {}
  virtual void after_run(bool /*runs_off*/, Vec2 /*heading*/) {}

  bool use_next_root();
  bool wait_at_next_root();
  void wait_for_movers(std::uint32_t root, double period, bool several_periods);
  void run_from(std::uint32_t root, Vec2 heading);
  void leave_along(std::uint32_t root, bool runs_off);
  void leave_past_edge(std::uint32_t root, SearchNode node);
  void take_off(std::uint32_t root, const SearchNode& node, double spacing, bool has_left = false);
  void add_roots_along();

  std::uint32_t roots_used_ = 0;
  std::uint32_t roots_waited_at_ = 0;
  std::optional<std::set<std::uint32_t>> movers_near_;
};

inline constexpr Button full_jump{.held = true, .pressed = true};

// A node that is leaving a surface.
struct FlightNode {
  SearchNode node;
  std::uint32_t root = 0;  // Where their run-up began.
  int phase = 0;           // Which wait for the movers came before it.
  int presses = 0;
  int choices = 0;  // Made since the take-off.
  bool has_left = false;
  bool could_have_landed = false;  // Further moves are then better made from there.
};

bool is_beside_wall(const Solo& solo, const Stage& stage);
// Of a share of top speed: one of five.
double speed_class(double share);

struct Landing {
  InputTree::Id path = InputTree::root;
  std::uint32_t root = 0;
  int presses = 0;
  int choices = 0;
  Vec2 heading;  // At the end, as is the next.
  bool held = false;
};

// All that was seen of the ways from one surface to another.
struct Landings {
  std::vector<Landing> all;
  std::optional<SearchNode> first;
  std::optional<SearchNode> at_rest;
  int tries_to_stop = 0;
};

// Follows take-offs from one surface to their ends. On each time step it also tries every other
// input, unless a flight has already been in much the same state there.
class Flights {
 public:
  Flights(SearchStepper& stepper, SurfaceId from) : stepper_(&stepper), from_(from) {}

  // This one is flown to its end whatever came before, so that the longest and highest jumps are
  // exact.
  void launch(FlightNode flight);
  // Those of the simplest fork that launches have left open. Returns whether there was one.
  bool try_next_choices();
  // Keeps the heading, and spends each further move only on sinking to `height` above the take-off.
  // Such a flight is the longest, but passes where higher ones have been and would be dropped.
  void fly_far(FlightNode flight, double height);

  void note_goal(const FlightNode& flight);

  const std::map<SurfaceId, Landings>& landings() const { return landings_; }

 private:
  Landing landing_of(const FlightNode& flight);
  void fly(FlightNode flight);
  // Returns whether the flight is over.
  bool settle(FlightNode& flight);
  // Returns whether the flight is worth going on with.
  bool consider_choices(FlightNode& flight, bool is_special);
  void land(const FlightNode& flight, SurfaceId on);
  std::vector<Input> choices_for(const FlightNode& flight) const {
    return stepper_->space().strategy->choices_for(flight, stepper_->space());
  }
  StateKey key_of(const FlightNode& flight) const;
  bool is_better_than_before(StateKey key, const Player& player);

  SearchStepper* stepper_;
  SurfaceId from_;
  std::deque<FlightNode> forks_;
  std::unordered_map<std::uint64_t, float> best_peak_;
  std::map<SurfaceId, Landings> landings_;
};

}  // namespace jumplab
