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

Plan Plan::of(const Solo& start, std::span<const Stretch> way, const SearchSpace& space) {
  Plan plan{start, stays_put(start, space)};
  for (const Stretch& stretch : way) {
    const Input& input = stretch.input;
    const bool aims = input.any_pressed() && space.settings().aims_presses &&
                      (input.dash.pressed || input.move.y != 0);
    const std::optional<Vec2> aim = aims ? std::optional(input.move) : std::nullopt;
    const Vec2 move = aims ? Vec2{input.move.x, 0} : input.move;

    if (move != (plan.turns.empty() ? Vec2{} : plan.turns.back().move)) {
      plan.turns.push_back({plan.length, move});
    }
    if (input.jump.pressed) {
      plan.presses.push_back({plan.length, &Input::jump, Press::held_throughout, aim});
    }
    if (input.dash.pressed) plan.presses.push_back({plan.length, &Input::dash, 0, aim});
    note_jump_button(input.jump, plan.length, plan.presses);
    plan.length += static_cast<Ticks>(stretch.ticks);
  }
  return plan;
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
