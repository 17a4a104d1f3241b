#pragma once

#include <unordered_set>

#include "analysis/reach/flights.h"

namespace jumplab {

// Where a run-up begins.
struct Stand {
  Walker walker;
  bool at_rest = true;
  int phase = 0;
};

// Walks all over one surface, and leaves it in every way: from standing and from run-ups, along it,
// at its edges and past them, and again after waiting for each mover that is near.
class Takeoffs {
 public:
  Takeoffs(SearchStepper& stepper, Flights& flights, SurfaceId surface)
      : stepper_(&stepper), flights_(&flights), surface_(surface) {}

  void explore_from(const Walker& resting);
  // For a player who came at speed, or cannot stop.
  void run_through(const Walker& moving, const std::vector<Vec2>& headings);

  // For the start, which is on no surface yet.
  void fall_from(const Walker& placed);

  const std::deque<Stand>& stands() const { return stands_; }
  // The highest at which it was left, leftward and rightward.
  const std::array<double, 2>& exit_speeds() const { return exit_speeds_; }

  bool wait_cut_short() const { return wait_cut_short_; }

 private:
  void use_new_stands();
  void follow_region_paths();
  void wait_for_movers(std::uint32_t stand, double period, bool several_periods);
  void leave_standing(std::uint32_t stand);
  void run_from(std::uint32_t stand, Vec2 heading);
  void leave_along(std::uint32_t stand, bool runs_off);
  void leave_past_edge(std::uint32_t stand, Walker walker);
  void fly_far_from_edge(std::uint32_t stand);
  void take_off(std::uint32_t stand, const Walker& walker, double spacing, bool has_left = false);
  void launch(std::uint32_t stand, Walker walker, const Input& input, bool has_left = false);
  void add_stands_along(bool runs_off, Vec2 heading);
  bool add_stand(Walker walker, StateKey key);
  StateKey stand_key(const Walker& walker) const;

  SearchStepper* stepper_;
  Flights* flights_;
  SurfaceId surface_;
  std::deque<Stand> stands_;
  std::uint32_t stands_used_ = 0;
  std::vector<Walker> run_;  // After each tick of the latest run-up that is still on the surface.
  std::unordered_set<std::uint64_t> stood_;
  std::unordered_set<std::uint64_t> took_off_;
  std::array<double, 2> exit_speeds_{};
  bool wait_cut_short_ = false;
};

}  // namespace jumplab
