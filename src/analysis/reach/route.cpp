#include "analysis/reach/route.h"

#include <algorithm>
#include <deque>

#include "analysis/reach/reach.h"

namespace jumplab {
namespace {

std::vector<Transition> transitions_along(const std::vector<Way>& ways, const SearchSpace& space,
                                          bool to_goal) {
  std::vector<Transition> all;
  for (const Way& way : ways) {
    std::ranges::move(transitions_of(way, space, to_goal && &way == &ways.back()),
                      std::back_inserter(all));
  }
  return all;
}

}  // namespace

// A way that a search has played lands on that one tick at least.
Jump Transition::jump(const SearchSpace& space) const {
  const Plan plan = Plan::of(way.from, way.inputs, space);
  WindowMeter meter(space, from, to);
  if (std::optional<Jump> best = best_approach({plan}, 0, Effort::bounded, meter)) return *best;
  meter.use(plan);
  Jump played = meter.jump(plan.presses.empty() ? space.second : 1);
  played.is_rough = true;
  return played;
}

Arrival Transition::arrival(const SearchSpace& space) const {
  for (const Solo& solo : {run_up, way.from}) {
    if (Arrival there = Arrival::of(solo, space); there.at_rest) return there;
  }
  // They were too fast to stop there, but on a long surface they could have come slower.
  const double braking_distance = space.top_speed * space.stage.seconds(space.to_top_speed);
  Solo slower = way.from;
  if (from != the_start && space.feet_on(from).width() > braking_distance) {
    slower.player.velocity = {};
  }
  return Arrival::of(slower, space);
}

std::vector<Transition> transitions_of(const Way& way, const SearchSpace& space, bool to_goal) {
  std::vector<Transition> transitions;
  Transition transition{
      space.surfaces.under(way.from).value_or(the_start), the_goal, {way.from}, way.from};
  std::deque<Solo> lately;
  bool has_left = false;
  bool died = false;
  way.play(space.stage, [&](const Solo& solo, const Input& input) {
    transition.way.inputs.push_back({1, input});
    died = died || !solo.player.alive();
    const std::optional<SurfaceId> on = space.surfaces.under(solo);
    const bool lands = on && (std::exchange(has_left, false) || on != transition.from);
    has_left = !on;
    if (lands) {
      transition.to = *on;
      if (!std::exchange(died, false) && transition.to != transition.from) {
        transitions.push_back(transition);
      }
      transition = {*on, the_goal, {solo}};
      lately.clear();
    }
    if (!on) return;
    lately.push_back(solo);
    if (static_cast<Ticks>(lately.size()) > 3 * space.time_step) lately.pop_front();
    transition.run_up = lately.front();
  });
  if (to_goal && !died) transitions.push_back(transition);
  return transitions;
}

Task<std::optional<Jump>> RouteFinder::tightest_jump(std::vector<Way> ways,
                                                     const SearchSpace& space, bool to_goal,
                                                     Ticks least_window) {
  forget_the_ends(space.stage.level().goal);
  const std::vector<Transition> transitions = transitions_along(ways, space, to_goal);
  if (transitions.empty()) co_return std::nullopt;
  for (const Transition& transition : transitions) {
    add_arrival(transition.arrival(space));
    keep_better(transition.jump(space), jumps_);
    co_await Pause();
  }

  const Ends ends{transitions.front().from, transitions.back().to};
  while (!limits_.is_cancelled()) {
    co_await Pause();
    const Jump* const tightest =
        tightest_of(jumps_, most_forgiving_route(jumps_, ends.first, ends.second));
    if (tightest == nullptr) break;
    if (tightest->window >= space.second) co_return *tightest;
    const bool is_critical = tightest->window < least_window || space.is_narrow(tightest->window);
    const Ends own = tightest->ends();
    const Work work = next_work(ends, *tightest,
                                is_critical ? CoastingLimits::far : 1.5 * space.jump_range, space);
    if (const auto* const edge = std::get_if<Ends>(&work)) {
      measure(*edge, Effort::bounded, space);
    } else if (const auto* const surface = std::get_if<SurfaceId>(&work)) {
      surveyed_.insert({{*surface, false}, {*surface, true}});
      Survey found = co_await survey(space, arrivals_.at(*surface), limits_);
      for (auto& target : found.seeds) {
        edges_[{*surface, target.first}] = {std::move(target.second)};
      }
      for (const Arrival& arrival : found.arrivals) add_arrival(arrival);
    } else if (const Effort due = is_critical ? Effort::full : Effort::sampled;
               edges_[own].measured.value_or(Effort::bounded) > due) {
      edges_[own].seeds.insert(edges_[own].seeds.begin(), tightest->plan);
      measure(own, due, space);
    } else {
      co_return *tightest;
    }
  }
  co_return std::nullopt;
}

// The next way has another start, and perhaps another goal.
void RouteFinder::forget_the_ends(const std::optional<Rect>& goal) {
  const bool goal_moves = std::exchange(goal_, goal) != goal;
  const auto is_stale = [&](Ends ends) {
    return ends.first == the_start || (goal_moves && ends.second == the_goal);
  };
  std::erase_if(jumps_, [&](const Jump& jump) { return is_stale(jump.ends()); });
  std::erase_if(edges_, [&](const auto& edge) { return is_stale(edge.first); });
  std::erase_if(surveyed_, [&](const auto& entry) {
    return (goal_moves && entry.second) || entry.first == the_start;
  });
  arrivals_.erase(the_start);
}

// One who can stop there has more ways on than one who cannot.
void RouteFinder::add_arrival(const Arrival& arrival) {
  const auto [known, is_new] = arrivals_.try_emplace(arrival.surface, arrival);
  if (is_new || known->second.at_rest || !arrival.at_rest) return;
  known->second = arrival;
  for (const bool for_goal : {false, true}) surveyed_.erase({arrival.surface, for_goal});
}

void RouteFinder::measure(Ends ends, Effort effort, const SearchSpace& space) {
  Edge& edge = edges_.at(ends);
  edge.measured = effort;
  WindowMeter meter(space, ends.first, ends.second);
  if (auto jump = best_approach(edge.seeds, 0, effort, meter)) {
    keep_better(std::move(*jump), jumps_);
  }
}

// Of those that leave `got_to`, the one from which known jumps lead soonest to `end`.
std::optional<RouteFinder::Ends> RouteFinder::edge_toward(SurfaceId end,
                                                          const std::set<SurfaceId>& got_to) const {
  Links backward;
  for (const Jump& jump : jumps_) backward[jump.to].push_back(jump.from);
  for (const auto& edge : edges_) backward[edge.first.second].push_back(edge.first.first);
  std::set<SurfaceId> seen{end};
  for (std::deque open{end}; !open.empty(); open.pop_front()) {
    for (const SurfaceId from : backward[open.front()]) {
      const auto edge = edges_.find({from, open.front()});
      if (!got_to.contains(from)) {
        if (seen.insert(from).second) open.push_back(from);
      } else if (edge != edges_.end() && !edge->second.measured) {
        return edge->first;
      }
    }
  }
  return std::nullopt;
}

// Only a jump from a surface that wider ones get to can take the place of the tightest. This is
// such a jump, or else the nearest such surface that is still to be surveyed, or the jump to it.
RouteFinder::Work RouteFinder::next_work(Ends route, const Jump& tightest, double range,
                                         const SearchSpace& space) const {
  Links wider;
  for (const Jump& jump : jumps_) {
    if (jump.window > tightest.window) wider[jump.from].push_back(jump.to);
  }
  const std::set<SurfaceId> got_to = closure({route.first}, wider);
  if (const std::optional<Ends> edge = edge_toward(route.second, got_to)) return *edge;
  const auto is_due = [&](SurfaceId id) {
    return arrivals_.contains(id) && !surveyed_.contains({id, tightest.to == the_goal});
  };
  if (is_due(tightest.from)) return tightest.from;

  Work nearest;
  const auto consider = [&](SurfaceId id, Work work) {
    if (id >= the_goal || !is_due(id)) return;
    const Vec2 landing = tightest.path.back();
    const double distance = length(space.feet_on(id).nearest_to(landing) - landing);
    if (distance < range) std::tie(nearest, range) = std::pair(work, distance);
  };
  for (const SurfaceId id : got_to) consider(id, id);
  for (const auto& [ends, edge] : edges_) {
    if (!edge.measured && got_to.contains(ends.first) && !got_to.contains(ends.second)) {
      consider(ends.second, ends);
    }
  }
  return nearest;
}

}  // namespace jumplab
