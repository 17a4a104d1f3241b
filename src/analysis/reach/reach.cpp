#include "analysis/reach/reach.h"

#include <algorithm>
#include <queue>

#include "physics/world/solo.h"

namespace jumplab {
namespace {

constexpr double time_to_react = 0.5;  // Seconds of firm footing.
constexpr double longest_fall = 5;     // Seconds.
constexpr int phases_tried = 16;

std::optional<Event> death_after_respawn(Vec2 point, double time, const Stage& stage) {
  Solo solo = Solo::at(point, stage, time);
  Ticks stood = 0;
  for (Ticks tick = 0; tick < stage.ticks(longest_fall) && stood < stage.ticks(time_to_react);
       ++tick) {
    std::optional<Event> death;
    solo.step({}, stage).events.for_each([&](Event event) {
      if (info_of(event).group == EventInfo::Group::death) death = event;
    });
    if (death) return death;
    if (solo.player.grounded && solo.player.pit.stage == PitStage::none) ++stood;
  }
  return std::nullopt;
}

// Of the movers that pass through the place, or under it in side view. It is 0 with none.
double longest_period_near(Vec2 point, const Stage& stage) {
  Box area = stage.upright_body.moved(point);
  if (stage.view() == View::side) area.bottom = std::max(area.bottom, stage.level().size.y);
  double period = 0;
  stage.terrain->index(ThingKind::mover)
      .for_each_meeting(area, [&](std::uint32_t index, const Box&) {
        period = std::max(period, stage.level().movers[index].period);
      });
  return period;
}

// Dijkstra's search. `cost_after(cost, jump)` gives none for a jump that may not be used.
template <typename CostAfter>
std::vector<std::size_t> cheapest_route(const std::vector<Jump>& jumps, SurfaceId from,
                                        SurfaceId to, CostAfter cost_after) {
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
  for (leave(from, 0); !open.empty() && !came_by.contains(to);) {
    const Entry next = open.top();
    open.pop();
    if (came_by.try_emplace(jumps[next.second].to, next.second).second) {
      leave(jumps[next.second].to, next.first);
    }
  }
  std::vector<std::size_t> route;
  for (SurfaceId at = to; at != from && came_by.contains(at); at = jumps[route.back()].from) {
    route.push_back(came_by[at]);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace

std::vector<UnsafeRespawn> find_unsafe_respawns(const Stage& stage) {
  std::vector<UnsafeRespawn> unsafe;
  const auto check = [&](std::optional<std::size_t> checkpoint, Vec2 point) {
    const double period = longest_period_near(point, stage);
    const int tries = period > 0 ? phases_tried : 1;
    std::vector<Event> deaths;
    for (int phase = 0; phase < tries; ++phase) {
      if (const auto death = death_after_respawn(point, period * phase / tries, stage)) {
        deaths.push_back(*death);
      }
    }
    if (!deaths.empty()) {
      unsafe.push_back({checkpoint, point, deaths.front(), std::ssize(deaths) == tries});
    }
  };

  const Level& level = stage.level();
  check(std::nullopt, level.spawn);
  for (std::size_t index = 0; index < std::min(level.checkpoints.size(), most_checkpoints_tried);
       ++index) {
    check(index, level.checkpoints[index]);
  }
  return unsafe;
}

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

void keep_better(Jump jump, std::vector<Jump>& jumps) {
  const auto known = std::ranges::lower_bound(jumps, jump.ends(), {}, &Jump::ends);
  if (known == jumps.end() || known->ends() != jump.ends()) {
    jumps.insert(known, std::move(jump));
  } else if (jump.window > known->window || (known->is_rough && !jump.is_rough)) {
    *known = std::move(jump);
  }
}

const Jump* tightest_of(const std::vector<Jump>& jumps, const std::vector<std::size_t>& route) {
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
  return std::ranges::count_if(proofs, [](const Reach::Proof& proof) { return proof.has_value(); });
}

std::vector<std::size_t> most_forgiving_route(const std::vector<Jump>& jumps, SurfaceId from,
                                              SurfaceId to) {
  const auto tightness = [](double so_far, const Jump& jump) {
    return std::optional(std::max(so_far, 1.0 / jump.window));
  };
  Ticks narrowest = std::numeric_limits<Ticks>::max();
  for (const std::size_t index : cheapest_route(jumps, from, to, tightness)) {
    narrowest = std::min(narrowest, jumps[index].window);
  }
  return cheapest_route(jumps, from, to, [&](double so_far, const Jump& jump) {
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

bool GoalVerdict::start_is_a_guess() const {
  return std::ranges::any_of(doubts, [](Doubt doubt) { return doubt != Doubt::several_exits; });
}

GoalVerdict verdict_of(const Reach& reach) {
  GoalVerdict verdict{reach.goal_proof ? GoalVerdict::Kind::reached : GoalVerdict::Kind::not_found,
                      reach.space->stage.level().doubts};
  std::erase_if(verdict.doubts, [&](Doubt doubt) {
    return doubt == Doubt::several_exits ? reach.has_goal() : reach.from.has_value();
  });
  if (verdict.start_is_a_guess() || (reach.stopped && !reach.goal_proof)) {
    verdict.kind = GoalVerdict::Kind::unknown;
  }
  if (!reach.has_goal()) verdict.kind = GoalVerdict::Kind::none;
  return verdict;
}

}  // namespace jumplab
