#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/reach/course.h"
#include "analysis/trace/tape.h"

namespace jumplab {

// A copy of the player, with the way that they came.
struct Walker {
  Solo solo;
  InputTree::Id node = InputTree::root;  // Up to where the present input began.
  Input input;
  Ticks ticks = 0;  // Of that input so far.
};

// How fast speed is lost by pushing against it, and by letting go.
struct Brakes {
  double push = 0;
  double drag = 0;

  // With next to no drag, only a `last_touch` of the stick takes the last of the speed.
  double tilt(double speed, double last_touch, const Course& course) const {
    const double dt = course.stage.dt;
    if (push * dt <= drag * dt) return 0;
    if (std::abs(speed) >= push * dt) return -sign(speed);
    return drag * dt * course.second > push * dt ? 0 : last_touch;
  }
};

// Moves walkers by the real tick, counts the cost, and notes all that they touch.
class SearchStepper {
 public:
  // With a `fineness` of 2, it tells places and times apart that are half as far from each other.
  explicit SearchStepper(const Course& course, int fineness = 1)
      : course_(&course),
        grain_(course.tile / fineness),
        beat_(std::max(course.beat / fineness, 1)) {}

  double grain() const { return grain_; }  // What spacings are counted in.
  Ticks beat() const { return beat_; }
  const Course& course() const { return *course_; }
  InputTree& inputs() { return inputs_; }

  // From the next tick on.
  void change_input(Walker& walker, const Input& wanted);
  // One tick, or up to `most` while they can coast. Returns whether something was in their way.
  bool step(Walker& walker, Ticks most = 1);
  InputTree::Id mark(const Walker& walker) {
    return inputs_.add(walker.node, walker.input, walker.ticks);
  }

  // Brakes. Returns whether that ends at rest on `surface`.
  bool stop_on(SurfaceId surface, Walker& walker);

  std::int64_t ticks_run() const { return ticks_run_; }
  const std::map<std::uint32_t, InputTree::Id>& coins() const { return coins_; }
  const std::set<std::uint32_t>& movers_met() const { return movers_met_; }  // Their paths.
  const Box& seen() const { return seen_; }  // Around everywhere that the feet have been.
  bool is_in_the_open() const { return is_in_the_open_; }  // The walker of the last step.
  bool saw_death() const { return saw_death_; }

 private:
  void note_touches(const Walker& walker, const PlayerOutcome& outcome);

  const Course* course_;
  double grain_;
  Ticks beat_;
  InputTree inputs_;
  std::int64_t ticks_run_ = 0;
  std::map<std::uint32_t, InputTree::Id> coins_;
  std::set<std::uint32_t> movers_met_;
  bool is_in_the_open_ = false;
  bool saw_death_ = false;
  Box seen_;
};

}  // namespace jumplab
