#include "session/input/controls.h"

#include <algorithm>
#include <utility>

#include "physics/player/actions.h"

namespace jumplab {
namespace {

// Nothing within the dead zone, and then evenly up to a full tilt somewhat short of the rim. An
// axis that is only a little off reads 0, so that running is never slowed or turned by accident.
Vec2 steering_of(Vec2 stick, double dead_zone) {
  constexpr double full_tilt = 0.9;
  constexpr double steps = 16;  // A trembling thumb must not make a new line of tape on every tick.
  const double tilt = length(stick);
  if (tilt <= dead_zone) return {};
  const double strength = std::min((tilt - dead_zone) / (full_tilt - dead_zone), 1.0);
  // Onto a square, as two keys would give, so that a diagonal runs at full speed too.
  const Vec2 direction = stick / std::max(std::abs(stick.x), std::abs(stick.y));
  const auto part = [&](double share) {
    return std::abs(share) < 0.25 ? 0 : std::round(share * strength * steps) / steps + 0.0;
  };
  return {part(direction.x), part(direction.y)};
}

std::optional<MenuMove> menu_move_of(std::optional<Action> action) {
  if (!action) return std::nullopt;
  switch (*action) {
    case Action::up: return MenuMove::up;
    case Action::down: return MenuMove::down;
    case Action::left: return MenuMove::left;
    case Action::right: return MenuMove::right;
    case Action::jump: return MenuMove::choose;
    default: return std::nullopt;
  }
}

}  // namespace

Controls::Actions Controls::only(std::optional<Action> action) {
  return action ? Actions().set(static_cast<std::size_t>(*action)) : Actions();
}

void Controls::configure(const Bindings& bindings, double stick_dead_zone) {
  if (bindings != bindings_) bindings_ = bindings;
  stick_dead_zone_ = stick_dead_zone;
}

bool Controls::handle(const KeyEvent& event) {
  const Actions actions = only(bindings_.keys.action_of(event.key));
  if (!event.down) std::erase(held_, event.key);
  // Ctrl+S saves; it is not a step down.
  if (actions.none() || event.control) return false;
  if (event.down && !event.repeat && std::ranges::find(held_, event.key) == held_.end()) {
    held_.push_back(event.key);
    keys_pressed_ |= actions;
  }
  return true;
}

bool Controls::handle(const PadEvent& event) {
  Pad& pad = pads_[event.pad];
  if (const auto* stick = std::get_if<PadEvent::StickMoved>(&event.what)) {
    pad.stick[stick->axis] = stick->tilt;
    return true;
  }
  const auto* const moved = std::get_if<PadEvent::ButtonMoved>(&event.what);
  if (moved == nullptr) return pads_.erase(event.pad) > 0;
  const Actions actions = only(bindings_.buttons.action_of(moved->button));
  if (!moved->down) pad.held.erase(moved->button);
  if (moved->down && pad.held.insert(moved->button).second) buttons_pressed_ |= actions;
  return actions.any();
}

bool Controls::is_touched() const {
  return !held_.empty() || (keys_pressed_ | buttons_pressed_).any() ||
         std::ranges::any_of(pads_, [&](const auto& entry) {
           return steering_of(entry.second.stick, stick_dead_zone_) != Vec2{} ||
                  std::ranges::any_of(entry.second.held, [&](PadButton button) {
                    return bindings_.buttons.action_of(button).has_value();
                  });
         });
}

void Controls::release_all() {
  held_.clear();
  pads_.clear();
  forget_presses();
}

Input Controls::take_input(const Stage& stage, const Player& player) {
  Actions keys_held;
  for (const Key key : held_) keys_held |= only(bindings_.keys.action_of(key));
  Actions held = keys_held;
  Vec2 stick;
  for (const auto& entry : pads_) {
    for (const PadButton button : entry.second.held) {
      held |= only(bindings_.buttons.action_of(button));
    }
    stick += steering_of(entry.second.stick, stick_dead_zone_);
  }
  const Actions keys_pressed = std::exchange(keys_pressed_, {});
  const Actions pressed = keys_pressed | std::exchange(buttons_pressed_, {});

  const auto button = [&](Action action) {
    return Button{(held & only(action)).any(), (pressed & only(action)).any()};
  };
  // A direction tapped between two ticks counts as held for one.
  const auto push = [&](Action action) {
    return button(action).held || button(action).pressed ? 1.0 : 0.0;
  };
  const Vec2 move =
      stick + Vec2{push(Action::right) - push(Action::left), push(Action::down) - push(Action::up)};
  Input input{Box::around({}, {1, 1}).nearest_to(move)};
  auto action = static_cast<std::size_t>(Action::down);
  for (const ButtonInfo& row : button_table) row.in(input) = button(static_cast<Action>(++action));
  // Only on a keyboard: a thumb strays up all the time.
  const Tuning tuning = player.own_stage(stage).tuning;
  const bool up_aims =
      (tuning.dash.enabled && tuning.dash.directions != DashDirections::sideways) ||
      tuning.wall.climb_speed > 0;
  if (stage.view() == View::side && !up_aims && !player.state_info().holds_on &&
      !can_climb_up(player, stage)) {
    input.jump.held |= (keys_held & only(Action::up)).any();
    input.jump.pressed |= (keys_pressed & only(Action::up)).any();
  }
  return input;
}

std::optional<MenuMove> menu_move_of(const KeyEvent& event, const Bindings& bindings) {
  // A key that is still held from play repeats, and must not move through the menu.
  if (!event.down || event.control || event.alt || event.repeat) return std::nullopt;
  if (event.key == Key::escape) return MenuMove::back;
  if (event.key == Key::enter || event.key == Key::keypad_enter) return MenuMove::choose;
  const std::optional<Action> bound = bindings.keys.action_of(event.key);
  const bool is_arrow = event.key >= Key::right && event.key <= Key::up;
  return menu_move_of(bound && !is_arrow ? bound : Bindings().keys.action_of(event.key));
}

std::optional<MenuMove> PadMenuMoves::take(const PadEvent& event) {
  if (const auto* moved = std::get_if<PadEvent::ButtonMoved>(&event.what)) {
    if (!moved->down) return std::nullopt;
    if (moved->button == PadButton::b || moved->button == PadButton::start) return MenuMove::back;
    return menu_move_of(Bindings().buttons.action_of(moved->button));
  }
  const auto* const stick = std::get_if<PadEvent::StickMoved>(&event.what);
  if (stick == nullptr) {
    leaning_ = {};
    return std::nullopt;
  }
  double& leaning = leaning_[stick->axis];
  if (stick->tilt * leaning < 0.35) leaning = 0;
  if (leaning != 0 || std::abs(stick->tilt) < 0.65) return std::nullopt;
  leaning = sign(stick->tilt);
  if (stick->axis == Axis::x) return leaning < 0 ? MenuMove::left : MenuMove::right;
  return leaning < 0 ? MenuMove::up : MenuMove::down;
}

}  // namespace jumplab
