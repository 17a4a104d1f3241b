#include "input/controls.h"

#include <algorithm>

namespace jumplab {

Controls::Actions Controls::actions_of(Key key) {
  const auto only = [](Action action) { return Actions().set(static_cast<std::size_t>(action)); };
  switch (key) {
    case Key::left:
    case Key::a: return only(Action::left);
    case Key::right:
    case Key::d: return only(Action::right);
    case Key::up:
    case Key::w: return only(Action::up);
    case Key::down:
    case Key::s: return only(Action::down);
    case Key::space: return only(Action::jump);
    case Key::x:
    case Key::left_shift:
    case Key::right_shift: return only(Action::dash);
    default: return {};
  }
}

bool Controls::handle(const KeyEvent& event) {
  const Actions actions = actions_of(event.key);
  if (!event.down) std::erase(held_, event.key);
  // Ctrl+S saves; it is not a step down.
  if (actions.none() || event.control) return false;
  if (event.down && !event.repeat && std::ranges::find(held_, event.key) == held_.end()) {
    held_.push_back(event.key);
    pressed_ |= actions;
  }
  return true;
}

void Controls::release_all() {
  held_.clear();
  pressed_.reset();
}

Input Controls::take_input(const Stage& stage) {
  Actions held;
  for (const Key key : held_) held |= actions_of(key);

  const auto button = [&](Action action) {
    const auto index = static_cast<std::size_t>(action);
    return Button{held.test(index), pressed_.test(index)};
  };
  // A direction tapped between two ticks counts as held for one.
  const auto push = [&](Action action) {
    return button(action).held || button(action).pressed ? 1.0 : 0.0;
  };
  Input input{{push(Action::right) - push(Action::left), push(Action::down) - push(Action::up)},
              button(Action::jump),
              button(Action::dash)};
  if (stage.view() == View::side && !stage.tuning.dash.enabled) {
    input.jump.held |= button(Action::up).held;
    input.jump.pressed |= button(Action::up).pressed;
  }
  pressed_.reset();
  return input;
}

}  // namespace jumplab
