#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "analysis/reach/surfaces.h"
#include "analysis/trace/tape.h"
#include "physics/base/task.h"
#include "physics/player/likeness.h"
#include "physics/world/solo.h"

// The search that decides every verdict. It knows buttons and not moves: it plays them through the
// real tick, and merges the players that the physics calls alike.

namespace jumplab {

// Every way that a search has gone, as a tree of stretches of input.
class InputTree {
 public:
  using Id = std::uint32_t;
  static constexpr Id root = 0;

  Id add(Id after, const Input& input, Ticks ticks) {
    edges_.push_back({input, after, ticks});
    return static_cast<Id>(edges_.size() - 1);
  }

  // `from` must be on the way to `to`.
  std::vector<Stretch> between(Id from, Id to) const;

 private:
  struct Edge {
    Input input;
    Id parent = 0;
    Ticks ticks = 0;
  };

  std::vector<Edge> edges_{{}};
};

struct Way {
  Solo from;
  std::vector<Stretch> inputs;
  Solo end;
  std::size_t start = 0;  // Which of its search's it began at.

  // Calls `visit(solo, input)` after each tick.
  template <typename Visit>
  void play(const Stage& stage, Visit&& visit) const {
    Solo solo = from;
    for (const Stretch& stretch : inputs) {
      for (TickNumber tick = 0; tick < stretch.ticks; ++tick) {
        const Input input = tick == 0 ? stretch.input : stretch.input.held_on();
        solo.step(input, stage);
        visit(solo, input);
      }
    }
  }
};

struct Target {
  Box area;
  // What must also hold when it is touched. With none, the player must be alive.
  std::function<bool(const Solo&, const PlayerOutcome&)> test;
  // This makes it a gate: its test may be passed at any time until the player is back in there.
  std::optional<Box> way_back;

  static Target coin(Vec2 centre, const Stage& stage);
};

// How long a search goes on once it comes to no new place.
enum class Depth { quick, usual, thorough };

// Ways from one surface straight to another, which a search must do without. One from a surface
// to itself bans leaving it at all.
struct Bans {
  const Surfaces* surfaces = nullptr;
  std::set<std::pair<SurfaceId, SurfaceId>> leaps;
};

struct SearchProblem {
  std::vector<Solo> starts;
  std::vector<Target> targets;
  std::optional<Box> area;  // That the player keeps to; else the whole level.
  Depth depth = Depth::thorough;
  bool any_will_do = false;
  std::vector<const Way*> known;  // They are played first, and searched on from where they fail.
  std::vector<Box> avoided;
  // In tiles. Farther from every target, it only passes through, since its starts are everywhere.
  std::optional<int> range;
  Bans bans;
};

inline constexpr std::int64_t default_reach_budget = 200'000'000;

struct SearchLimits {
  std::int64_t tick_budget = default_reach_budget;
  std::function<bool()> cancelled;
  Depth deepest = Depth::thorough;

  bool is_cancelled() const { return cancelled && cancelled(); }
  bool end_at(std::int64_t ticks_run) const { return ticks_run >= tick_budget || is_cancelled(); }
};

struct SearchResult {
  std::vector<std::optional<Way>> ways;  // For each target.
  std::int64_t ticks_run = 0;
  bool cut_short = false;
  // The rest tells of the targets that it did not find.
  bool met_avoided = false;
  bool passed_a_gate = false;
  bool walled_off = false;      // All of them, which proves that there is no way.
  std::vector<Vec2> miss;       // The feet on the last leap of the way that came nearest.
  std::vector<Solo> footholds;  // One for each tile that was stood in.
};

// `stage` must outlive the task.
Task<SearchResult> find_ways(const Stage& stage, SearchProblem problem, SearchLimits limits = {});

}  // namespace jumplab
