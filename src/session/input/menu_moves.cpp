#include "session/input/menu_moves.h"

namespace jumplab {
namespace {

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
