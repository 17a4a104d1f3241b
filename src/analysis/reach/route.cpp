#include "analysis/reach/route.h"

#include <algorithm>

#include "analysis/reach/reach.h"

namespace jumplab {
namespace {

// A way that a search has played lands on that one tick at least.
Jump jump_like(const Way& leap, SurfaceId from, SurfaceId to, const Course& course) {
  const Plan plan = Plan::of(leap.from, leap.inputs, course);
  WindowMeter meter(course, from, to);
  std::optional<Jump> jump = best_approach({&plan, 1}, 0, Effort::bounded, meter);
  if (jump) return std::move(*jump);
  meter.use(plan);
  jump = meter.jump(plan.presses.empty() ? course.second : 1);
  jump->is_rough = true;
  return std::move(*jump);
}

Arrival arrival_of(const Solo& solo, const Course& course) {
  const SurfaceId surface = course.surfaces.under(solo).value_or(the_start);
  Walker walker{solo};
  if (surface != the_start && SearchStepper(course).stop_on(surface, walker)) {
    return {Arrival::Kind::at_rest, surface, walker.solo};
  }
  return {Arrival::Kind::unable_to_stop, surface, solo};
}

}  // namespace

std::vector<Jump> jumps_along(const Way& way, const Course& course, bool to_goal) {
  std::vector<Jump> jumps;
  Way leap{way.from};
  SurfaceId from = course.surfaces.under(way.from).value_or(the_start);
  bool has_left = false;
  way.play(course.stage, [&](const Solo& solo, const Input& input) {
    leap.inputs.push_back({1, input});
    const std::optional<SurfaceId> on = course.surfaces.under(solo);
    if (on && on != from) jumps.push_back(jump_like(leap, from, *on, course));
    if (on && (has_left || on != from)) leap = {solo};
    has_left = !on;
    from = on.value_or(from);
  });
  if (to_goal) jumps.push_back(jump_like(leap, from, the_goal, course));
  return jumps;
}

Task<std::optional<Jump>> RouteFinder::tightest_jump(Way way, const Course& course, bool to_goal,
                                                     Ticks least_window) {
  std::erase_if(jumps_,
                [](const Jump& jump) { return jump.to == the_goal || jump.from == the_start; });
  std::erase_if(surveyed_,
                [](const auto& entry) { return entry.second || entry.first == the_start; });
  arrivals_.erase(the_start);
  const std::vector<Jump> leaps = jumps_along(way, course, to_goal);
  if (leaps.empty()) co_return std::nullopt;
  for (const Jump& jump : leaps) {
    add(arrival_of(jump.plan.start, course));
    add(jump);
  }

  std::set<std::size_t> settled;
  while (true) {
    const SurfaceId from = leaps.front().from;
    const std::vector<std::size_t> route = most_forgiving_route(jumps_, from, leaps.back().to);
    const Jump* const tightest = tightest_of(jumps_, route);
    std::optional<Arrival> arrival;
    if (tightest != nullptr && tightest->window < course.second) {
      const bool looks_far = tightest->window < least_window || course.is_narrow(tightest->window);
      if (const auto surface = next_to_survey(from, *tightest, course, looks_far)) {
        arrival = arrivals_.at(*surface);
        arrival->effort = Effort::bounded;
        surveyed_.insert({{*surface, false}, {*surface, true}});
      } else if (tightest->is_rough && arrivals_.contains(tightest->from) &&
                 settled.insert(static_cast<std::size_t>(tightest - jumps_.data())).second) {
        arrival = arrivals_.at(tightest->from);
        arrival->effort = Effort::full;
        arrival->to_improve = *tightest;
      }
    }
    if (!arrival) co_return tightest != nullptr ? std::optional(*tightest) : std::nullopt;

    arrival->ticks_to_look = most_ticks_a_survey;
    Surveyor surveyor(course, std::move(*arrival));
    while (surveyor.advance()) {
      co_await Pause();
      if (cancelled_ && cancelled_()) co_return std::nullopt;
    }
    Survey found = surveyor.take_result();
    for (Jump& jump : found.jumps) add(std::move(jump));
    for (Arrival& next : found.arrivals) add(std::move(next));
  }
}

void RouteFinder::add(Jump jump) {
  const auto known = std::ranges::find_if(
      jumps_, [&](const Jump& other) { return other.from == jump.from && other.to == jump.to; });
  if (known == jumps_.end()) return jumps_.push_back(std::move(jump));
  if (jump.window > known->window || (known->is_rough && !jump.is_rough)) *known = std::move(jump);
}

// One who can stop there has more ways on than one who cannot.
void RouteFinder::add(Arrival arrival) {
  const auto [known, is_new] = arrivals_.try_emplace(arrival.surface, arrival);
  if (is_new || arrival.kind >= known->second.kind) return;
  known->second = std::move(arrival);
  std::erase_if(surveyed_, [id = known->first](const auto& entry) { return entry.first == id; });
}

// Only a jump from a surface that wider ones lead to can take the place of the tightest.
std::optional<SurfaceId> RouteFinder::next_to_survey(SurfaceId from, const Jump& tightest,
                                                     const Course& course, bool looks_far) const {
  const auto is_due = [&](SurfaceId id) {
    return arrivals_.contains(id) && !surveyed_.contains({id, tightest.to == the_goal});
  };
  if (is_due(tightest.from)) return tightest.from;

  Links wider;
  for (const Jump& jump : jumps_) {
    if (jump.window > tightest.window) wider[jump.from].push_back(jump.to);
  }
  std::optional<SurfaceId> nearest;
  double least = looks_far ? CoastingLimits::far : 1.5 * course.jump_range;
  for (const SurfaceId id : closure({from}, wider)) {
    if (id >= the_goal || !is_due(id)) continue;
    const Vec2 landing = tightest.path.back();
    const double distance = length(course.feet_on(id).nearest_to(landing) - landing);
    if (distance < least) std::tie(nearest, least) = std::pair(id, distance);
  }
  return nearest;
}

}  // namespace jumplab
