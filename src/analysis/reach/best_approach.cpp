#include "analysis/reach/best_approach.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "analysis/reach/plan.h"
#include "analysis/reach/tweaks.h"

namespace jumplab {
namespace {

// From the very edge, or the target's foot, back to a full run-up.
std::vector<Solo> starts_toward(double heading, Plan plan, SurfaceId from, const Box& target,
                                const Course& course) {
  const double near_end = heading > 0 ? target.left : target.right;
  move_start(plan, {near_end - plan.start.player.position.x, 0}, from, course);

  const double longest =
      course.top_speed * course.stage.seconds(course.run_up) + course.jump_range / 2;
  std::vector<Solo> starts{plan.start};
  double step = course.tile / 4;
  double gone = 0;
  while (gone < longest && move_start(plan, {-heading * step, 0}, from, course) != 0) {
    starts.push_back(plan.start);
    gone += step;
    step *= 1.4;
  }
  return starts;
}

// Up to the tick by which a run from there is past the target, or has long been in the air.
void add_approaches(const Solo& start, double heading, const Box& target, const Course& course,
                    std::vector<Plan>& plans) {
  const RunTuning& run = course.stage.tuning.run;
  const double stride = std::max(course.top_speed * course.stage.dt, skin);
  const auto strides_to = [&](double x) {
    return (x - start.player.position.x) * heading / stride;
  };
  const double to_near_end = std::min(strides_to(target.left), strides_to(target.right));
  const double to_far_end = std::max(strides_to(target.left), strides_to(target.right));
  const auto last = static_cast<Ticks>(std::min(to_far_end, to_near_end + course.second / 2.0)) +
                    course.to_top_speed / 2 + course.beat;

  Plan plan{start,
            true,
            {{0, {heading, 0}}},
            {{.hold = Plan::Press::held_throughout}},
            last + course.second};
  plans.push_back(plan);
  for (const double then : {0.0, -heading}) {
    const double rate =
        then == 0 ? std::min(run.decel, run.air_decel) : std::min(run.turn, run.air_turn);
    const double glide = square(course.top_speed) / (2 * std::max(rate, 1.0)) / stride;
    // While they still gain speed, each tick gives another glide.
    const auto step_at = [&](Ticks tick) {
      return then == 0 && tick <= course.to_top_speed ? 1 : std::max(course.beat - 2, 1);
    };
    for (Ticks tick = last; tick > std::max(to_near_end - glide, 0.0); tick -= step_at(tick)) {
      plan.turns = {{0, {heading, 0}}, {tick, {then, 0}}};
      plans.push_back(plan);
    }
  }
  // A step back first, which leaves room to jump before the way is shut.
  for (const Ticks tick : {1, course.beat, 2 * course.beat, 3 * course.beat}) {
    plan.turns = {{0, {-heading, 0}}, {tick, {heading, 0}}};
    if (to_near_end < course.to_top_speed) plans.push_back(plan);
  }
}

// A coarse grid of side-view plans of one jump, in the spirit of `like`: each length of run-up,
// with each moment at which to let go or push back. Their press is on tick 0, to be moved from
// there.
std::vector<Plan> approaches_to_scan(const Plan& like, SurfaceId from, const Box& target,
                                     const Course& course) {
  std::vector<Plan> plans;
  const Box source = course.feet_on(from).grown(course.stage.upright_body.width());
  for (const double heading : {1, -1}) {
    const bool has_room = heading > 0 ? source.left < target.left : source.right > target.right;
    if (!has_room) continue;
    for (const Solo& start : starts_toward(heading, like, from, target, course)) {
      add_approaches(start, heading, target, course, plans);
    }
  }
  return plans;
}

using Care = WindowMeter::Care;

// Tells when a jump has had its share of the search. A narrow window gets more.
class Allowance {
 public:
  Allowance(Effort effort, const WindowMeter& meter) : effort_(effort), meter_(&meter) {}

  bool is_bounded() const { return effort_ == Effort::bounded; }
  std::size_t scan_step() const { return effort_ == Effort::sampled ? 7 : 1; }

  bool is_spent_at(Ticks window) const {
    const Course& course = meter_->course();
    const std::int64_t seconds = course.is_narrow(window) ? 40 : 25;
    return window >= course.second || (is_bounded() && window > 0 &&
                                       meter_->ticks_run() - forgiven_ > seconds * course.second);
  }

  // Whether a window that was found in strides can be left at that.
  bool may_leave_unchecked(Ticks window) const {
    return is_bounded() && !meter_->course().is_narrow(window);
  }

  // For another kind of approach, to which only half of what was spent counts.
  Allowance renewed() const {
    Allowance next = *this;
    next.forgiven_ = meter_->ticks_run() / 2;
    return next;
  }

 private:
  Effort effort_;
  const WindowMeter* meter_;
  std::int64_t forgiven_ = 0;
};

struct Approach {
  Plan plan;
  Ticks window = 0;
  bool is_at_its_limits = false;  // Nothing could even be tried to widen it.
};

// Hill climbing, from a plan of one press that lands. A wider window has in it one of the two ticks
// just outside the present one, so most tweaks are ruled out in two tries or fewer.
class Climb {
 public:
  Climb(Plan plan, Care care, WindowMeter& meter) : meter_(&meter), care_(care) {
    meter.use(plan);
    const Leeway leeway = meter.leeway(0, care);
    accept(std::move(plan), leeway);
  }

  Ticks window() const { return now_.window; }

  // Its press is on the first tick of its window.
  Approach to_the_top(const Allowance& allowance) && {
    // A tweak that worked is tried again at once. Those that did not wait until all others have
    // failed.
    std::vector<Tweak> in_vain;
    for (bool may_retry = false; !allowance.is_spent_at(now_.window);) {
      const auto next = std::ranges::find_if(
          steps_, [&](const Step& step) { return std::ranges::count(in_vain, step.tweak) == 0; });
      if (next == steps_.end()) {
        if (!std::exchange(may_retry, false)) break;
        in_vain.clear();
      } else if (const Step step = *next; widens(step)) {
        may_retry = may_retry || !in_vain.empty();
      } else {
        in_vain.push_back(step.tweak);
      }
    }
    return std::move(now_);
  }

 private:
  // A tweak, and the ends of the window that it may move.
  struct Step {
    Tweak tweak;
    bool earlier = false;
    bool later = false;
  };

  void accept(Plan plan, Leeway leeway) {
    plan.presses.front().tick += leeway.earliest;
    now_ = {std::move(plan), leeway.window()};
    steps_.clear();
    if (now_.window < meter_->course().second) list_steps();
  }

  void list_steps() {
    const Course& course = meter_->course();
    const Plan& plan = now_.plan;
    meter_->use(plan);
    for (const Ticks by : {now_.window, -1}) {
      const Miss miss{meter_->attempt(0, by), plan.presses.front().tick + by,
                      course.is_narrow(now_.window)};
      for (const Tweak& tweak : tweaks_for(plan, miss, meter_->target(), course)) {
        auto step = std::ranges::find(steps_, tweak, &Step::tweak);
        if (step == steps_.end()) step = steps_.insert(step, {tweak});
        (by < 0 ? step->earlier : step->later) = true;
      }
    }
    std::stable_partition(steps_.begin(), steps_.end(),
                          [](const Step& step) { return step.tweak.is_likely; });
    now_.is_at_its_limits = steps_.empty();

    // Where an edge falls between two ticks can be worth one, which matters to a narrow window.
    if (!course.is_narrow(now_.window) || !plan.from_rest || plan.turns.empty()) return;
    for (const double share : {0.5, 0.25, 0.75}) {
      steps_.push_back({{Tweak::Kind::start_ahead, share}, true, true});
    }
  }

  bool widens(Step step) {
    std::optional<Plan> plan = tweaked(now_.plan, step.tweak, meter_->from(), meter_->course());
    if (!plan) return false;

    meter_->use(*plan);
    std::optional<Leeway> leeway = step.later ? wider_around(now_.window, 1) : std::nullopt;
    if (!leeway && step.earlier) leeway = wider_around(-1, -1);
    if (leeway) accept(std::move(*plan), *leeway);
    return leeway.has_value();
  }

  std::optional<Leeway> wider_around(Ticks miss, Ticks outward) {
    if (!meter_->attempt(0, miss).lands) return std::nullopt;
    const Ticks widest = meter_->course().second - 1;
    const Ticks outer = meter_->farthest(0, miss, miss + outward * widest, care_);
    const Ticks needed = outer - outward * now_.window;
    if (!meter_->attempt(0, needed).lands) return std::nullopt;

    const Ticks known = care_ == Care::every_tick ? outer : needed;
    const Ticks inner = meter_->farthest(0, known, outer - outward * widest, care_);
    const Leeway leeway{std::min(inner, outer), std::max(inner, outer)};
    return leeway.window() > now_.window ? std::optional(leeway) : std::nullopt;
  }

  WindowMeter* meter_;
  Care care_;
  Approach now_;
  std::vector<Step> steps_;
};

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
  std::vector<Plan> plans = approaches_to_scan(like, meter.from(), meter.target(), course);
  for (std::size_t index = 0; index < plans.size(); index += allowance.scan_step()) {
    Plan& plan = plans[index];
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

std::optional<Jump> best_approach(std::vector<Plan> seeds, Ticks to_beat, Effort effort,
                                  WindowMeter& meter) {
  std::ranges::stable_sort(seeds, {}, [](const Plan& seed) { return seed.presses.size(); });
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
