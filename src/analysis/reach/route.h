#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/reach/survey.h"

namespace jumplab {

// The jumps from surface to surface that a way is made of, each as wide as a short climb makes it.
// With `to_goal`, the last is to the course's goal.
std::vector<Jump> jumps_along(const Way& way, const Course& course, bool to_goal);

// Turns the twitchy ways of a search into forgiving routes. It surveys only where that could widen
// a route's tightest jump, and keeps what it has learnt for the next way.
class RouteFinder {
 public:
  explicit RouteFinder(std::function<bool()> cancelled) : cancelled_(std::move(cancelled)) {}

  // Of the most forgiving route with the ends of `way`; none if it needs no press.
  // `course` must have the same surfaces as the last, and outlive the task. Under `least_window`,
  // or where a jump is narrow, it looks for a way round however far back that begins.
  Task<std::optional<Jump>> tightest_jump(Way way, const Course& course, bool to_goal,
                                          Ticks least_window);

 private:
  void add(Jump jump);
  void add(Arrival arrival);
  std::optional<SurfaceId> next_to_survey(SurfaceId from, const Jump& tightest,
                                          const Course& course, bool looks_far) const;

  std::function<bool()> cancelled_;
  std::vector<Jump> jumps_;
  std::map<SurfaceId, Arrival> arrivals_;
  std::set<std::pair<SurfaceId, bool>> surveyed_;  // With whether that was for today's goal.
};

}  // namespace jumplab
