#pragma once

#include <memory>
#include <vector>

#include "analysis/reach/surfaces.h"

namespace jumplab {

struct Course;
struct Flyer;
class Flights;
class SearchStepper;
class StateKey;
class Takeoffs;

// The numbers in which the two searches differ. Spacings are in tiles, and a smaller one finds
// more and costs more.
struct SearchSettings {
  std::vector<Vec2> headings;
  double top_speed = 0;
  double stand_spacing = 0;  // Between the starts of run-ups.
  double edge_spacing = 0;   // Between the places where an edge is run off.
  double lane_width = 0;     // Take-offs that lie side by side within this are one.
  int longest_run = 0;       // In run-ups.
  // Into how many classes rollouts sort speed. With any, speed is also taken from one surface to
  // the next.
  int speed_classes = 0;
  bool aims_presses = false;  // Whether Up and Down belong to a press, or steer.
};

// How a search moves in one view. It has no state, so threads can share one.
class Strategy {
 public:
  explicit Strategy(SearchSettings its_settings) : settings(std::move(its_settings)) {}
  virtual ~Strategy() = default;

  const SearchSettings settings;

  virtual std::unique_ptr<Takeoffs> takeoffs(SearchStepper& stepper, Flights& flights,
                                             SurfaceId surface) const = 0;
  // The stick that brings the player to rest soonest.
  virtual Vec2 braking(const Player& player, const Course& course) const = 0;
  // Where the feet can be on a surface that stays within `bounds`.
  virtual Box feet_on(const Surface& surface, Box bounds) const = 0;

  // Every input worth changing to in mid-flight.
  virtual std::vector<Input> choices_for(const Flyer& flyer, const Course& course) const = 0;
  // Adds what tells two flights in the same place apart.
  virtual void add_flight_state(StateKey& key, const Flyer& flyer, const Course& course) const = 0;
  // How high the flight will get, upward from 0. None where there is no height.
  virtual std::optional<double> peak(const Player& player, const Course& course) const = 0;
};

std::unique_ptr<const Strategy> side_strategy(const Stage& stage);
std::unique_ptr<const Strategy> top_strategy(const Stage& stage);

}  // namespace jumplab
