#include "analysis/reach/climb.h"

#include <algorithm>
#include <utility>

namespace jumplab {

Climb::Climb(Plan plan, WindowMeter::Care care, WindowMeter& meter) : meter_(&meter), care_(care) {
  meter.use(plan);
  const Leeway leeway = meter.leeway(0, care);
  accept(std::move(plan), leeway);
}

// A tweak that worked is tried again at once. Those that did not wait until all others have failed.
Approach Climb::to_the_top(const Allowance& allowance) && {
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

void Climb::accept(Plan plan, Leeway leeway) {
  plan.presses.front().tick += leeway.earliest;
  now_ = {std::move(plan), leeway.window()};
  steps_.clear();
  if (now_.window < meter_->course().second) list_steps();
}

void Climb::list_steps() {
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

bool Climb::widens(Step step) {
  std::optional<Plan> plan = tweaked(now_.plan, step.tweak, meter_->from(), meter_->course());
  if (!plan) return false;

  meter_->use(*plan);
  std::optional<Leeway> leeway = step.later ? wider_around(now_.window, 1) : std::nullopt;
  if (!leeway && step.earlier) leeway = wider_around(-1, -1);
  if (leeway) accept(std::move(*plan), *leeway);
  return leeway.has_value();
}

std::optional<Leeway> Climb::wider_around(Ticks miss, Ticks outward) {
  if (!meter_->attempt(0, miss).lands) return std::nullopt;
  const Ticks widest = meter_->course().second - 1;
  const Ticks outer = meter_->farthest(0, miss, miss + outward * widest, care_);
  const Ticks needed = outer - outward * now_.window;
  if (!meter_->attempt(0, needed).lands) return std::nullopt;

  const Ticks known = care_ == WindowMeter::Care::every_tick ? outer : needed;
  const Ticks inner = meter_->farthest(0, known, outer - outward * widest, care_);
  const Leeway leeway{std::min(inner, outer), std::max(inner, outer)};
  return leeway.window() > now_.window ? std::optional(leeway) : std::nullopt;
}

}  // namespace jumplab
