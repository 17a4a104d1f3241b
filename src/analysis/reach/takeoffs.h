#pragma once

#include <unordered_set>

#include "analysis/reach/explorer.h"
#include "analysis/reach/flights.h"

namespace jumplab {

// Walks all over one surface, and leaves it in every way: from standing and from run-ups, along it,
// at its edges and past them, and again after waiting for each mover that is near. Each view adds
// ways of its own.
class Takeoffs : public Explorer {
 public:
  Takeoffs(SearchStepper& stepper, Flights& flights, SurfaceId surface)
      : stepper_(&stepper), flights_(&flights), surface_(surface) {}

  void explore_from(const Walker& resting);
  // For a player who came at speed, or cannot stop.
  void run_through(const Walker& moving, const std::vector<Vec2>& headings);

  // For the start, which is on no surface yet.
  void fall_from(const Walker& placed);

  bool advance() final;

 protected:
  const Course& course() const { return stepper_->course(); }
  void launch(std::uint32_t stand, Walker walker, const Input& input, bool has_left = false);
  bool add_stand(Walker walker, StateKey key);
  StateKey stand_key(const Walker& walker) const;

  SearchStepper* stepper_;
  Flights* flights_;
  SurfaceId surface_;
  std::vector<Walker> run_;  // After each tick of the latest run-up that is still on the surface.
  std::unordered_set<std::uint64_t> stood_;
  std::unordered_set<std::uint64_t> took_off_;

 private:
  // How far from a mover's path the search is, if `gap` is the shortest way there.
  virtual double distance_of(Vec2 gap) const = 0;
  // How far before the end of a run a take-off is worth it. It is negative if none is.
  virtual double takeoff_range(bool runs_off) const = 0;
  virtual bool slides_along_walls() const { return false; }
  virtual void leave_standing(std::uint32_t /*stand*/) {}
  virtual void after_take_off(std::uint32_t /*stand*/, const Walker& /*walker*/,
                              bool /*has_left*/) {}
  virtual void at_edge(std::uint32_t /*stand*/) {}
  virtual void after_run(bool /*runs_off*/, Vec2 /*heading*/) {}
  // Returns whether there was a further place to try.
  virtual bool add_further_stand() { return false; }

  bool use_next_stand();
  bool wait_at_next_stand();
  void wait_for_movers(std::uint32_t stand, double period, bool several_periods);
  void run_from(std::uint32_t stand, Vec2 heading);
  void leave_along(std::uint32_t stand, bool runs_off);
  void leave_past_edge(std::uint32_t stand, Walker walker);
  void take_off(std::uint32_t stand, const Walker& walker, double spacing, bool has_left = false);
  void add_stands_along();

  std::uint32_t stands_used_ = 0;
  std::uint32_t stands_waited_at_ = 0;
  std::optional<std::set<std::uint32_t>> movers_near_;
};

}  // namespace jumplab
