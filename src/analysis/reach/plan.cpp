#include "analysis/reach/plan.h"

#include <algorithm>

namespace jumplab {
namespace {

void note_jump_button(Button button, Ticks tick, std::vector<Plan::Press>& presses) {
  const auto last = std::find_if(presses.rbegin(), presses.rend(), [](const Plan::Press& press) {
    return press.button == &Input::jump;
  });
  if (last == presses.rend() || button.held) return;
  last->hold = std::min(last->hold, tick - last->tick);
}

bool stays_put(const Solo& start, const SearchSpace& space) {
  Solo next = start;
  next.step({}, space.stage);
  const std::optional<SurfaceId> surface = space.surfaces.under(start);
  return surface && space.surfaces.under(next) == surface &&
         length(space.place_on(*surface, next) - space.place_on(*surface, start)) < 1000 * skin;
}

}  // namespace

Plan Plan::of(const Solo& start, std::span<const Stretch> way, const SearchSpace& space,
              Fidelity fidelity) {
  Plan plan{start, stays_put(start, space)};
  const bool is_loose = fidelity == Fidelity::loose;
  for (const Stretch& stretch : way) {
    const Input& input = stretch.input;
    const bool aims = is_loose && input.any_pressed() && space.settings().aims_presses &&
                      (input.dash.pressed || input.move.y != 0);
    const std::optional<Vec2> aim = aims ? std::optional(input.move) : std::nullopt;
    const Turn turn{plan.length, aims ? Vec2{input.move.x, 0} : input.move,
                    !is_loose && !input.sprint.held && space.at_full_speed(input).sprint.held};

    const Turn last = plan.turns.empty() ? Turn{.holds_back = turn.holds_back} : plan.turns.back();
    if (turn.move != last.move || turn.holds_back != last.holds_back) plan.turns.push_back(turn);
    if (input.jump.pressed) {
      plan.presses.push_back({plan.length, &Input::jump, Press::held_throughout, aim});
    }
    if (input.dash.pressed) plan.presses.push_back({plan.length, &Input::dash, 0, aim});
    note_jump_button(input.jump, plan.length, plan.presses);
    plan.length += static_cast<Ticks>(stretch.ticks);
  }
  return plan;
}

std::vector<Plan::Timing> Plan::timings() const {
  std::vector<Timing> all;
  for (std::size_t index = 1; index < turns.size(); ++index) {
    all.push_back({Timing::Kind::turn, index});
  }
  for (std::size_t index = 0; index < presses.size(); ++index) {
    if (index > 0 || !turns.empty()) all.push_back({Timing::Kind::press, index});
    if (presses[index].button == &Input::jump && presses[index].hold != Press::held_throughout) {
      all.push_back({Timing::Kind::release, index});
    }
  }
  std::ranges::stable_sort(all, {}, [&](Timing timing) { return tick_of(timing); });
  return all;
}

Ticks Plan::tick_of(Timing timing) const {
  if (timing.kind == Timing::Kind::turn) return turns[timing.index].tick;
  const Press& press = presses[timing.index];
  return press.tick + (timing.kind == Timing::Kind::release ? press.hold : 0);
}

void Plan::move(Timing timing, Ticks by) {
  if (timing.kind == Timing::Kind::turn) return void(turns[timing.index].tick += by);
  Press& press = presses[timing.index];
  if (timing.kind == Timing::Kind::press) return void(press.tick += by);
  press.hold = std::max(press.hold + by, 0);
}

bool Plan::is_in_order() const {
  return std::ranges::is_sorted(turns, {}, &Turn::tick) &&
         std::ranges::is_sorted(presses, {}, &Press::tick);
}

Ticks Plan::first_tick() const {
  if (turns.empty()) return presses.empty() ? 0 : presses.front().tick;
  return std::min(turns.front().tick, presses.empty() ? turns.front().tick : presses.front().tick);
}

Ticks Plan::last_tick() const {
  return std::max(turns.empty() ? 0 : turns.back().tick, presses.empty() ? 0 : presses.back().tick);
}

Ticks Plan::steady_from(Ticks tick) const {
  Ticks steady = Press::held_throughout;
  for (const Turn& turn : turns) {
    if (turn.tick > tick) steady = std::min(steady, turn.tick - tick);
  }
  for (const Press& press : presses) {
    const Ticks since = tick - press.tick;
    if (since < press.hold) steady = std::min(steady, since < 0 ? -since : press.hold - since);
  }
  return steady;
}

void Plan::begin_at(Ticks tick, const SearchSpace& space) {
  start = space.earlier(start, -tick);
  for (Turn& turn : turns) turn.tick -= tick;
  for (Press& press : presses) press.tick -= tick;
  length -= tick;
}

}  // namespace jumplab
