#include "analysis/reach/reach.h"

#include <algorithm>
#include <queue>
#include <set>

namespace jumplab {
namespace {

using Links = std::map<SurfaceId, std::vector<SurfaceId>>;

std::set<SurfaceId> closure(std::vector<SurfaceId> open, const Links& links) {
  std::set<SurfaceId> found(open.begin(), open.end());
  while (!open.empty()) {
    const auto next = links.find(open.back());
    open.pop_back();
    if (next == links.end()) continue;
    for (const SurfaceId linked : next->second) {
      if (found.insert(linked).second) open.push_back(linked);
    }
  }
  return found;
}

// Dijkstra's search. `cost_after(cost, jump)` gives none for a jump that may not be used.
template <typename CostAfter>
std::vector<std::size_t> cheapest_route(const std::vector<Jump>& jumps, CostAfter cost_after) {
  std::map<SurfaceId, std::vector<std::size_t>> leaving;
  for (std::size_t index = 0; index < jumps.size(); ++index) {
    leaving[jumps[index].from].push_back(index);
  }
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto leave = [&](SurfaceId surface, double cost) {
    for (const std::size_t index : leaving[surface]) {
      if (const std::optional<double> after = cost_after(cost, jumps[index])) {
        open.emplace(*after, index);
      }
    }
  };
  std::map<SurfaceId, std::size_t> came_by;
  for (leave(the_start, 0); !open.empty() && !came_by.contains(the_goal);) {
    const Entry next = open.top();
    open.pop();
    if (came_by.try_emplace(jumps[next.second].to, next.second).second) {
      leave(jumps[next.second].to, next.first);
    }
  }
  std::vector<std::size_t> route;
  for (SurfaceId at = the_goal; came_by.contains(at); at = jumps[route.back()].from) {
    route.push_back(came_by[at]);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace

const Jump* Reach::tightest() const {
  const Jump* found = nullptr;
  for (const std::size_t index : route) {
    if (jumps[index].presses() > 0 && (found == nullptr || jumps[index].window < found->window)) {
      found = &jumps[index];
    }
  }
  return found;
}

Tape Reach::tape_of(std::size_t proof) const {
  Tape tape;
  for (Proof step = proof; step; step = steps[*step].after) {
    const std::vector<Stretch>& way = steps[*step].way;
    std::for_each(way.rbegin(), way.rend(), [&](const Stretch& stretch) {
      tape.lines.push_back({0, stretch});
    });
  }
  if (from) tape.lines.push_back({0, Change(PlacePlayer{*from, true})});
  std::reverse(tape.lines.begin(), tape.lines.end());
  return tape;
}

std::ptrdiff_t count_found(const std::vector<Reach::Proof>& proofs) {
  return std::ssize(proofs) -
         std::ranges::count_if(proofs, [](const Reach::Proof& proof) { return !proof; });
}

std::vector<std::size_t> most_forgiving_route(const std::vector<Jump>& jumps) {
  const auto tightness = [](double so_far, const Jump& jump) {
    return std::optional(std::max(so_far, 1.0 / jump.window));
  };
  Ticks narrowest = std::numeric_limits<Ticks>::max();
  for (const std::size_t index : cheapest_route(jumps, tightness)) {
    narrowest = std::min(narrowest, jumps[index].window);
  }
  return cheapest_route(jumps, [&](double so_far, const Jump& jump) {
    return jump.window < narrowest
               ? std::nullopt
               : std::optional(so_far + (0.1 + square(jump.presses())) / jump.window);
  });
}

std::vector<SurfaceId> find_traps(const std::set<std::pair<SurfaceId, SurfaceId>>& links,
                                  const std::vector<bool>& can_die) {
  Links forward;
  Links backward;
  std::vector<SurfaceId> ways_out{the_goal};
  for (const auto& [from, to] : links) {
    forward[from].push_back(to);
    backward[to].push_back(from);
    if (from == the_start) ways_out.push_back(to);
  }
  for (SurfaceId id = 0; id < can_die.size(); ++id) {
    if (can_die[id]) ways_out.push_back(id);
  }
  std::set<SurfaceId> settled = closure(ways_out, backward);
  std::vector<SurfaceId> traps;
  for (SurfaceId id = 0; id < can_die.size(); ++id) {
    if (!backward.contains(id) || settled.contains(id)) continue;
    const std::set<SurfaceId> ahead = closure({id}, forward);
    const std::set<SurfaceId> behind = closure({id}, backward);
    if (std::ranges::includes(behind, ahead)) traps.insert(traps.end(), ahead.begin(), ahead.end());
    settled.insert(behind.begin(), behind.end());
  }
  return traps;
}

}  // namespace jumplab
