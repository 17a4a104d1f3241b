#include "analysis/reach/window.h"

#include <algorithm>

namespace jumplab {

Ticks WindowMeter::estimate(const Plan& plan, Ticks to_beat) {
  study(plan);
  // A wider window reaches at least this far to one side, which two tries can rule out.
  const Ticks half = (to_beat + 1) / 2;
  for (std::size_t press = presses_.size(); half > 0 && press-- > 0;) {
    if (!lands_with(press, -half) && !lands_with(press, half)) return 0;
  }
  Ticks smallest = course_->second;
  for (std::size_t press = presses_.size(); press-- > 0 && smallest > to_beat;) {
    const Ticks later = farthest_move(press, 1, smallest - 1);
    smallest = 1 + later + farthest_move(press, -1, smallest - 1 - later);
  }
  return smallest > to_beat ? smallest : 0;
}

Ticks WindowMeter::farthest_move(std::size_t press, Ticks way, Ticks most) {
  Ticks good = 0;
  Ticks bad = 1;
  for (; good < most && lands_with(press, way * std::min(bad, most)); bad *= 4) {
    good = std::min(bad, most);
  }
  for (bad = std::min(bad, most); bad - good > 1;) {
    const Ticks middle = (good + bad) / 2;
    (lands_with(press, way * middle) ? good : bad) = middle;
  }
  return good;
}

Plan WindowMeter::centred(Plan plan) {
  const Ticks most = course_->second / 4;
  study(plan);
  for (std::size_t turn = 0; turn < 2 * presses_.size(); ++turn) {
    const std::size_t press = presses_.size() - 1 - turn % presses_.size();
    const Ticks by = (farthest_move(press, 1, most) - farthest_move(press, -1, most)) / 2;
    if (by == 0 || !lands_with(press, by)) continue;
    plan.inputs = moved_.inputs;
    study(plan);
  }
  return plan;
}

Ticks WindowMeter::window(const Plan& plan) {
  study(plan);
  Ticks smallest = course_->second;
  for (std::size_t press = 0; press < presses_.size(); ++press) {
    Ticks count = 1;
    for (const Ticks way : {1, -1}) {
      for (Ticks by = way; count < smallest && lands_with(press, by); by += way) ++count;
    }
    smallest = count;
  }
  return smallest;
}

bool WindowMeter::lands_roughly(const Plan& plan, Ticks slack) {
  study(plan);
  for (Ticks by = -slack; by <= slack && !presses_.empty(); ++by) {
    if (lands_with(0, by)) return true;
  }
  return lands(plan.start, plan, 0, false);
}

std::vector<Vec2> WindowMeter::path(const Plan& plan) {
  std::vector<Vec2> points;
  lands(plan.start, plan, 0, false, &points);
  return points;
}

void WindowMeter::study(const Plan& plan) {
  plan_ = &plan;
  presses_.clear();
  for (std::size_t tick = 0; tick < plan.inputs.size(); ++tick) {
    for (const ButtonInfo& button : button_table) {
      if (button.in(plan.inputs[tick]).pressed) presses_.push_back({tick, &button});
    }
  }
  before_tick_.assign(1, plan.start);
  left_at_.reset();
}

// A press stays between its neighbours.
bool WindowMeter::lands_with(std::size_t press, Ticks moved_by) {
  const std::size_t tick = presses_[press].tick;
  if (static_cast<Ticks>(tick) + moved_by < 0) return false;
  const auto to = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(tick) + moved_by);
  if ((press > 0 && to <= presses_[press - 1].tick) ||
      (press + 1 < presses_.size() && to >= presses_[press + 1].tick)) {
    return false;
  }

  const std::size_t first = std::min(tick, to);
  while (before_tick_.size() <= first) {
    Solo next = before_tick_.back();
    const std::size_t step = before_tick_.size() - 1;
    if (step < plan_->waits && course_->stage.level().movers.empty()) {  // Nothing can happen.
      next.time += course_->stage.dt;
      before_tick_.push_back(next);
      continue;
    }
    next.step(plan_->inputs[step], course_->stage);
    ++ticks_run_;
    if (!left_at_ && course_->surfaces.under(next) != from_) left_at_ = before_tick_.size();
    before_tick_.push_back(next);
  }
  move_press(presses_[press], to);
  return lands(before_tick_[first], moved_, first, left_at_ && *left_at_ <= first);
}

void WindowMeter::move_press(const Press& press, std::size_t to) {
  const std::vector<Input>& planned = plan_->inputs;
  std::vector<Input>& inputs = moved_.inputs;
  inputs = planned;
  inputs.resize(planned.size() + std::max(to, press.tick) - press.tick + 1,
                planned.back().held_on());
  if (course_->settings().aims_presses) {
    inputs[press.tick].move.y = 0;
    inputs[to].move.y = planned[press.tick].move.y;
  }
  if (press.button->member != &Input::jump) {  // It has an aim, and no hold.
    press.button->in(inputs[press.tick]) = {};
    press.button->in(inputs[to]).pressed = true;
    inputs[to].move = planned[press.tick].move;
    return;
  }

  const auto next_press =
      std::find_if(inputs.begin() + static_cast<std::ptrdiff_t>(press.tick) + 1, inputs.end(),
                   [](const Input& input) { return input.jump.pressed; });
  const auto end = static_cast<std::size_t>(next_press - inputs.begin());
  std::size_t hold = 0;
  while (press.tick + hold < end && inputs[press.tick + hold].jump.held) ++hold;
  const bool held_throughout = press.tick + hold == end;
  const bool held_before = press.tick > 0 && planned[press.tick - 1].jump.held;
  for (std::size_t tick = std::min(to, press.tick); tick < end; ++tick) {
    inputs[tick].jump = {tick < to ? held_before : held_throughout || tick < to + hold, tick == to};
  }
}

bool WindowMeter::lands(Solo solo, const Plan& plan, std::size_t from_tick, bool has_left,
                        std::vector<Vec2>* path) {
  const std::size_t patience = plan.inputs.size() + 2 * static_cast<std::size_t>(course_->second);
  for (std::size_t tick = from_tick; tick < patience && solo.player.alive(); ++tick) {
    const Vec2 before = solo.player.position;
    solo.player.progress.at_goal = false;
    solo.step(plan.input_at(tick), course_->stage);
    ++ticks_run_;
    const std::optional<SurfaceId> on = course_->surfaces.under(solo);
    if (path != nullptr && !has_left) *path = {before};
    if (path != nullptr) path->push_back(solo.player.position);
    if (to_ == the_goal && solo.player.progress.at_goal) return true;
    if (on && (*on != from_ || has_left)) return *on == to_;
    has_left = has_left || !on;
  }
  return false;
}

}  // namespace jumplab
