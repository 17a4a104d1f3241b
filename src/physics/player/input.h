#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "physics/geometry/geometry.h"

namespace jumplab {

// One row a button: its name, what it does, and what is bound to it at first. The row gives it a
// member of Input, words in tapes, bindings, and its place in help, the overlay and the inspector.
// A macro, so that the physics needs to know nothing of keys and pads.
// clang-format off
#define JUMPLAB_BUTTONS(ROW) \
  ROW(jump, "Jump, or hop in top view. Hold it to jump higher", "Space", (Key::space), (PadButton::a)) \
  ROW(dash, "Dash, if the tuning has it on", "X", (Key::x, Key::left_shift, Key::right_shift), (PadButton::x, PadButton::right_trigger)) \
  ROW(sprint, "Sprint while held, if the tuning has a sprint speed", "Z", (Key::z), (PadButton::left_trigger))
// clang-format on

// The tilt from which a stick counts as Up or Down.
inline constexpr double stick_threshold = 0.5;

// The two are independent: a tap between ticks is pressed but no longer held.
struct Button {
  bool held = false;
  bool pressed = false;

  bool operator==(const Button&) const = default;
};

// What the player asks for during one tick.
struct Input {
  Vec2 move;  // Each axis is within -1 to 1.
#define JUMPLAB_MEMBER(name, ...) Button name;
  JUMPLAB_BUTTONS(JUMPLAB_MEMBER)
#undef JUMPLAB_MEMBER

  bool any_pressed() const;
  // The next tick's, if no key moves.
  Input held_on() const;

  bool operator==(const Input&) const = default;
};

struct ButtonInfo {
  Button Input::*member;
  std::string_view name;
  std::string_view help;

  Button& in(Input& input) const { return input.*member; }
  Button in(const Input& input) const { return input.*member; }
};

#define JUMPLAB_INFO(name, help, ...) ButtonInfo{&Input::name, #name, help},
inline constexpr std::array button_table{JUMPLAB_BUTTONS(JUMPLAB_INFO)};
#undef JUMPLAB_INFO

inline bool Input::any_pressed() const {
  return std::any_of(button_table.begin(), button_table.end(),
                     [&](const ButtonInfo& button) { return button.in(*this).pressed; });
}

inline Input Input::held_on() const {
  Input next = *this;
  for (const ButtonInfo& button : button_table) button.in(next).pressed = false;
  return next;
}

}  // namespace jumplab
