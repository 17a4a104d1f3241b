#include "analysis/reach/best_approach.h"

#include <algorithm>

#include "analysis/reach/climb.h"
#include "analysis/reach/scan.h"
#include "analysis/reach/tweaks.h"

namespace jumplab {
namespace {

using Care = WindowMeter::Care;

// Whether a press of the meter's plan could have a window wider than that. Such a one reaches half
// as far to one side.
bool may_be_wider_than(Ticks window, std::size_t press, WindowMeter& meter) {
  const Ticks half = (window + 1) / 2;
  return meter.attempt(press, -half).lands || meter.attempt(press, half).lands;
}

// Of the meter's plan: a move of its press with a window of at least `window` around it. Such a
// window has in it one of any tries that are so far apart.
std::optional<Ticks> press_with_window(Ticks window, Ticks latest, WindowMeter& meter,
                                       bool& may_need_a_short_hold) {
  for (Ticks by = latest; by > -meter.course().second; by -= window) {
    const Attempt attempt = meter.attempt(0, by);
    may_need_a_short_hold =
        may_need_a_short_hold || (attempt.took_off && !attempt.lands && !attempt.fell_short());
    // Back where they started, before any steering: all earlier ones are the same.
    if (attempt.end <= 0) break;
    if (!attempt.lands) continue;
    const Ticks half = window / 2;
    if (half > 0 && !meter.attempt(0, by - half).lands && !meter.attempt(0, by + half).lands) {
      continue;
    }
    const Ticks last = meter.farthest(0, by, by + window - 1, Care::may_skip_holes);
    if (meter.attempt(0, last - window + 1).lands) return by;
  }
  return std::nullopt;
}

// Climbing finds the top of the hill that it starts on. This looks for other hills.
void scan_for_better(Approach& best, const Plan& like, Care care, const Allowance& allowance,
                     WindowMeter& meter) {
  const Course& course = meter.course();
  const double rise = rising_ticks(course);
  // The grid is coarse, so what is a little behind on it may be ahead once it is climbed.
  Ticks worth_a_climb = std::max(best.window * 4 / 5, 3);
  for (Plan plan : approaches_to_scan(like, meter.from(), meter.target(), course)) {
    bool may_need_a_short_hold = false;
    for (const double share : {0.0, 0.6, 0.35, 0.15}) {
      if (allowance.is_spent_at(best.window) || (share > 0 && !may_need_a_short_hold)) break;
      if (share > 0) plan.presses.front().hold = static_cast<Ticks>(share * rise);
      meter.use(plan);
      const std::optional<Ticks> press = press_with_window(
          worth_a_climb, meter.last_chance_to_jump(), meter, may_need_a_short_hold);
      if (!press) continue;

      Plan found = plan;
      found.presses.front().tick = *press;
      Climb climb(std::move(found), care, meter);
      worth_a_climb = std::max(worth_a_climb, climb.window() + 1);
      Approach top = std::move(climb).to_the_top(allowance);
      if (top.window > best.window) best = std::move(top);
    }
  }
}

Approach best_of_one_press(std::span<const Plan> seeds, Care care, const Allowance& allowance,
                           WindowMeter& meter) {
  // A seed that is far behind is seldom on a higher hill.
  constexpr double least_share_of_the_best = 0.5;
  constexpr int most_climbs_a_heading = 2;

  Approach best;
  std::vector<Vec2> headings_done;
  for (Plan seed : seeds) {
    if (seed.presses.size() != 1 || allowance.is_spent_at(best.window)) continue;
    const Vec2 heading = seed.turns.empty() ? Vec2{} : seed.turns.front().move;
    const int most_climbs = (meter.course().is_narrow(best.window) ? 2 : 1) * most_climbs_a_heading;
    if (std::ranges::count(headings_done, heading) >= most_climbs) continue;
    if (seed.from_rest && !seed.turns.empty()) {
      seed.begin_at(seed.turns.front().tick, meter.course());
    }
    meter.use(seed);
    if (!may_be_wider_than(static_cast<Ticks>(best.window * least_share_of_the_best), 0, meter) ||
        !meter.lands()) {
      continue;
    }
    Approach top = Climb(std::move(seed), care, meter).to_the_top(allowance);
    headings_done.insert(headings_done.end(), top.is_at_its_limits ? most_climbs_a_heading : 1,
                         heading);
    if (top.window > best.window) best = std::move(top);
  }

  const auto resting = std::ranges::find_if(seeds, &Plan::from_rest);
  if (!allowance.is_bounded() && resting != seeds.end() &&
      meter.course().stage.view() == View::side) {
    scan_for_better(best, best.plan.from_rest ? best.plan : *resting, care, allowance, meter);
  }
  return best;
}

// Every tick of the window is played in the end. If that shows a hole, the climb was misled.
Approach best_of_one_press(std::span<const Plan> seeds, const Allowance& allowance,
                           WindowMeter& meter) {
  Approach best = best_of_one_press(seeds, Care::may_skip_holes, allowance, meter);
  if (best.window == 0) return best;
  meter.use(best.plan);
  if (!allowance.may_leave_unchecked(best.window) &&
      meter.farthest(0, 0, best.window - 1, Care::every_tick) < best.window - 1) {
    best = best_of_one_press(seeds, Care::every_tick, allowance, meter);
  }
  const Ticks inward = std::min(best.window / 2, meter.course().second / 6);
  meter.use(best.plan);
  if (meter.attempt(0, inward).lands) best.plan.presses.front().tick += inward;
  return best;
}

// A search stumbles on several presses at the very edge of what works. Each in turn goes to the
// middle of its window, which leaves the others more room.
Plan centred(Plan plan, WindowMeter& meter) {
  const Ticks most = meter.course().second / 4;
  const std::size_t count = plan.presses.size();
  for (std::size_t turn = 0; turn < 2 * count; ++turn) {
    const std::size_t press = count - 1 - turn % count;
    meter.use(plan);
    const Ticks by = (meter.farthest(press, 0, most, Care::may_skip_holes) +
                      meter.farthest(press, 0, -most, Care::may_skip_holes)) /
                     2;
    if (by != 0 && meter.attempt(press, by).lands) plan.presses[press].tick += by;
  }
  return plan;
}

void improve_on(Approach& best, const Plan& plan, WindowMeter& meter) {
  meter.use(plan);
  for (std::size_t press = plan.presses.size(); best.window > 0 && press-- > 0;) {
    if (!may_be_wider_than(best.window, press, meter)) return;
  }
  if (!meter.lands()) return;
  const Ticks window = meter.window(Care::may_skip_holes);
  if (window > best.window) best = {plan, window};
}

// What can barely be done with one press may be easy with two, or three.
Approach best_of_several_presses(std::span<const Plan> seeds, Ticks to_beat,
                                 const Allowance& allowance, WindowMeter& meter) {
  Approach best{.window = to_beat};
  for (const Plan& seed : seeds) {
    if (seed.presses.size() > 1 && meter.course().is_narrow(best.window) &&
        !allowance.is_spent_at(best.window)) {
      improve_on(best, seed, meter);
    }
  }
  if (best.window == to_beat) return {};
  if (best.window < meter.course().second / 6) improve_on(best, centred(best.plan, meter), meter);
  meter.use(best.plan);
  if (!allowance.may_leave_unchecked(best.window)) best.window = meter.window();
  return best;
}

}  // namespace

std::optional<Jump> best_approach(std::span<const Plan> seeds, Ticks to_beat, Effort effort,
                                  WindowMeter& meter) {
  for (const Plan& seed : seeds) {
    if (!seed.presses.empty()) break;
    meter.use(seed);
    if (meter.lands()) return meter.jump(meter.course().second);
  }

  Allowance allowance(effort, meter);
  Approach best = best_of_one_press(seeds, allowance, meter);
  if (Approach more = best_of_several_presses(seeds, std::max(best.window, to_beat),
                                              allowance.renewed(), meter);
      more.window > best.window) {
    best = std::move(more);
  }
  if (best.window <= to_beat) return std::nullopt;
  meter.use(best.plan);
  Jump jump = meter.jump(best.window);
  jump.is_rough = allowance.is_bounded();
  return jump;
}

}  // namespace jumplab
