#pragma once

#include <map>
#include <set>
#include <variant>
#include <vector>

#include "analysis/reach/survey.h"

namespace jumplab {

// The part of a way that leads from one surface to the next.
struct Transition {
  SurfaceId from = the_start;
  SurfaceId to = the_goal;
  Way way;

  Solo run_up;  // Shortly before they leave.

  // As wide as a short climb makes it.
  Jump jump(const SearchSpace& space) const;
  // From which a survey can look for a plainer way.
  Arrival arrival(const SearchSpace& space) const;
};

// With `to_goal`, the last is to the level's goal. One with a death in it is left out.
std::vector<Transition> transitions_of(const Way& way, const SearchSpace& space, bool to_goal);

// Turns the twitchy ways of a search into forgiving routes. It surveys and measures only what could
// widen a route's tightest jump, and keeps what it has learnt for the next way.
class RouteFinder {
 public:
  explicit RouteFinder(SearchLimits limits) : limits_(std::move(limits)) {}

  // Of the most forgiving route with the ends of those ways, which follow one another; none if it
  // needs no press. `space` must have the same surfaces as the last, and outlive the task. Under
  // `least_window`, or where a jump is narrow, it looks for a way round however far back that
  // begins, and measures with full effort.
  Task<std::optional<Jump>> tightest_jump(std::vector<Way> ways, const SearchSpace& space,
                                          bool to_goal, Ticks least_window);

 private:
  using Ends = std::pair<SurfaceId, SurfaceId>;
  using Work = std::variant<std::monostate, Ends, SurfaceId>;  // To measure, or to survey.
  struct Edge {
    std::vector<Plan> seeds;
    std::optional<Effort> measured;
  };

  void forget_the_ends(const std::optional<Rect>& goal);
  void add_arrival(const Arrival& arrival);
  void measure(Ends ends, Effort effort, const SearchSpace& space);
  std::optional<Ends> edge_toward(SurfaceId end, const std::set<SurfaceId>& got_to) const;
  Work next_work(Ends route, const Jump& tightest, double range, const SearchSpace& space) const;

  SearchLimits limits_;
  std::optional<Rect> goal_;
  std::vector<Jump> jumps_;
  std::map<Ends, Edge> edges_;
  std::map<SurfaceId, Arrival> arrivals_;
  std::set<std::pair<SurfaceId, bool>> surveyed_;  // With whether that was for today's goal.
};

}  // namespace jumplab
