#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "analysis/reach/reach.h"
#include "analysis/reach/survey.h"

namespace jumplab {

// Which surveys to make, and what they have found. They are taken in in the order in which they
// were given out, so how many are under way at once cannot change the result.
class Agenda {
 public:
  Agenda(const Start& start, const ReachOptions& options);

  const Course& course() const { return *reach_.course; }
  bool is_done() const { return waiting_.empty(); }
  std::size_t surfaces_found() const { return surfaces_found_; }
  std::int64_t ticks_run() const { return reach_.ticks_run; }

  // None if all that are due are under way.
  std::optional<Arrival> give_out();
  // The oldest that is under way.
  void take_in(Survey found);
  void give_up();

  Reach take_result();

 private:
  struct Visit {
    Arrival arrival;
    Reach::Proof proof;
  };

  struct Known {
    bool rested_on = false;
    int visits_without_rest = 0;
    bool can_die = false;
    bool wait_cut_short = false;
    std::vector<Visit> at_other_times;
    bool other_times_tried = false;
    bool looked_again = false;
    bool looked_for_a_way_out = false;
    std::optional<Visit> first_visit;
    std::optional<Box> seen;
    std::array<double, 2> speeds{};  // That it has been left or run through at.
    std::array<std::optional<Visit>, 2> fast_arrivals;
  };

  void queue(Visit visit, std::int64_t ticks_to_look = most_ticks_a_survey);
  void look_again(SurfaceId surface, Arrival::Kind kind, std::int64_t ticks_to_look);
  std::size_t add_step(Reach::Proof after, std::vector<Stretch> way);
  void note_surface(SurfaceId from, const Survey& found);
  void note_arrival(Arrival arrival, Reach::Proof after);
  double speed_of(const Arrival& arrival) const;
  BoxIndex all_not_found() const;
  std::vector<SurfaceId> traps() const;

  // What is tried, in this order, when nothing else is left.
  void take_up_fast_arrivals();
  void take_up_other_times();
  void take_second_looks();
  void look_for_ways_out();
  void settle_the_route();

  std::int64_t tick_budget_;
  Reach reach_;
  Effort effort_;
  std::vector<Known> known_;
  std::deque<Visit> waiting_;
  std::size_t under_way_ = 0;  // The first so many of those.
  std::map<std::pair<SurfaceId, SurfaceId>, std::size_t> jump_between_;
  std::set<std::pair<SurfaceId, SurfaceId>> links_;  // Also where no jump could be measured.
  std::set<std::size_t> settled_;
  std::size_t surfaces_found_ = 0;
};

}  // namespace jumplab
