#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "analysis/reach/best_first.h"
#include "analysis/reach/plan.h"
#include "physics/base/task.h"
#include "physics/level/stage.h"
#include "physics/player/events.h"

namespace jumplab {

inline constexpr std::size_t most_checkpoints_tried = 1000;

// A place where a player who presses nothing dies as soon as they appear, and so again and again.
struct UnsafeRespawn {
  std::optional<std::size_t> checkpoint;  // Else the spawn.
  Vec2 at;
  Event death{};
  bool always = false;  // Else it depends on where the movers are.
};

std::vector<UnsafeRespawn> find_unsafe_respawns(const Stage& stage);

// Which windows get the full effort. The rest are rough, which takes far less time.
enum class FullEffort {
  for_the_route,  // On a large level, only for its tightest jump.
  for_all_if_small,
  for_all,
};

struct ReachOptions {
  std::optional<Vec2> from;  // Else the spawn.
  std::int64_t tick_budget = default_reach_budget;
  FullEffort full_effort = FullEffort::for_the_route;
  unsigned threads = 1;             // The result does not depend on it.
  std::function<bool()> cancelled;  // Called from every thread.
  // Called from the caller's thread.
  std::function<void(std::size_t surfaces, std::int64_t ticks)> progress;
  std::shared_ptr<const SearchResult> goal_search;  // A thorough one, if it has been made.
};

// `jumps` is sorted by their ends, and has one for each pair.
void keep_better(Jump jump, std::vector<Jump>& jumps);

// The one on the route with the smallest window, if any needs a press.
const Jump* tightest_of(const std::vector<Jump>& jumps, const std::vector<std::size_t>& route);

// What a search found. "Reached" is certain, since it has a proof; the rest was only not found.
struct Reach {
  // Inputs that lead on from the end of an earlier step.
  struct Step {
    std::optional<std::size_t> after;
    std::vector<Stretch> way;
  };
  using Proof = std::optional<std::size_t>;  // The last of its steps.

  std::shared_ptr<const SearchSpace> space;
  std::optional<Vec2> from;
  std::vector<Step> steps;
  std::vector<Proof> surface_proofs;
  std::vector<Proof> coin_proofs;
  Proof goal_proof;
  // The most forgiving for each pair, also from the start and to the goal.
  std::vector<Jump> jumps;
  std::vector<std::size_t> route;  // The jumps of the most forgiving way to the goal.
  std::vector<SurfaceId> traps;
  std::vector<UnsafeRespawn> unsafe_respawns;
  std::vector<std::optional<Solo>> resting_places;  // For each surface.
  bool stopped = false;                             // By its budget, or by being cancelled.
  std::int64_t ticks_run = 0;

  const std::vector<Surface>& surfaces() const { return space->surfaces.all(); }
  bool has_goal() const { return space->stage.level().goal.has_value(); }
  const Jump* tightest() const { return tightest_of(jumps, route); }
  // From the level's start.
  Tape tape_of(std::size_t proof) const;
};

std::ptrdiff_t count_found(const std::vector<Reach::Proof>& proofs);

// The search that `check` makes too. `known` is tried first, and must outlive the task.
Task<SearchResult> search_for_goal(Start start, ReachOptions options, Depth depth,
                                   const Way* known = nullptr);

Reach find_reach(const Start& start, const ReachOptions& options = {});
// The same as a task. With more than one thread, it is a single slice.
Task<Reach> search_reach(Start start, ReachOptions options = {});

// Of the ways between two places whose tightest jump is widest, the one whose others are
// simplest and widest too. As indices of `jumps`; empty if there is none.
std::vector<std::size_t> most_forgiving_route(const std::vector<Jump>& jumps,
                                              SurfaceId from = the_start, SurfaceId to = the_goal);

using Links = std::map<SurfaceId, std::vector<SurfaceId>>;
// Those surfaces, and all that the links lead to from them.
std::set<SurfaceId> closure(std::vector<SurfaceId> open, const Links& links);

// The surfaces of each group that was got to, but has no way out, no death and no goal. The group
// that the player starts in is the level itself, and no trap.
std::vector<SurfaceId> find_traps(const std::set<std::pair<SurfaceId, SurfaceId>>& links,
                                  const std::vector<bool>& can_die);

// What a search says of a level's goal.
struct GoalVerdict {
  enum class Kind { reached, not_found, none, unknown };
  static constexpr auto kind_names =
      std::to_array<std::string_view>({"reached", "not_found", "none", "unknown"});

  Kind kind{};
  std::vector<Doubt> doubts;  // Of the level's, those that bear on this search.

  bool start_is_a_guess() const;
};

// It is unknown if the start is a guess, or if the search stopped before it found the goal.
GoalVerdict verdict_of(const Reach& reach);

}  // namespace jumplab
