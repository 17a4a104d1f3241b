#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/reach/search_space.h"
#include "analysis/trace/tape.h"

namespace jumplab {

// A copy of the player, with the way that they came.
struct SearchNode {
  Solo solo;
  InputTree::Id path = InputTree::root;  // Up to where the present input began.
  Input input;
  Ticks ticks = 0;  // Of that input so far.
};

// How fast speed is lost by pushing against it, and by letting go.
struct Brakes {
  double push = 0;
  double drag = 0;

  // With next to no drag, only a `last_touch` of the stick takes the last of the speed.
  double tilt(double speed, double last_touch, const SearchSpace& space) const {
    const double dt = space.stage.dt;
    if (push * dt <= drag * dt) return 0;
    if (std::abs(speed) >= push * dt) return -sign(speed);
    return drag * dt * space.second > push * dt ? 0 : last_touch;
  }
};

// Moves nodes by the real tick, counts the cost, and notes all that they touch.
class SearchStepper {
 public:
  explicit SearchStepper(const SearchSpace& space) : space_(&space) {}

  const SearchSpace& space() const { return *space_; }
  const InputTree& inputs() const { return inputs_; }

  // From the next tick on.
  void change_input(SearchNode& node, const Input& wanted);
  // One tick, or up to `most` while they can coast. Returns whether something was in their way.
  bool step(SearchNode& node, Ticks most = 1);
  InputTree::Id mark(const SearchNode& node) {
    return inputs_.add(node.path, node.input, node.ticks);
  }

  std::vector<Stretch> way_to(const SearchNode& node) {
    return inputs_.between(InputTree::root, mark(node));
  }

  // Brakes. Returns whether that ends at rest on `surface`.
  bool stop_on(SurfaceId surface, SearchNode& node);

  std::int64_t ticks_run() const { return ticks_run_; }
  const std::map<std::uint32_t, InputTree::Id>& coins() const { return coins_; }
  const std::set<std::uint32_t>& movers_met() const { return movers_met_; }  // Their paths.

  bool is_in_the_open() const { return is_in_the_open_; }  // The node of the last step.
  bool saw_death() const { return saw_death_; }

 private:
  void note_touches(const SearchNode& node, const PlayerOutcome& outcome);

  const SearchSpace* space_;
  InputTree inputs_;
  std::int64_t ticks_run_ = 0;
  std::map<std::uint32_t, InputTree::Id> coins_;
  std::set<std::uint32_t> movers_met_;
  bool is_in_the_open_ = false;
  bool saw_death_ = false;
};

}  // namespace jumplab
