#pragma once

#include <cstdint>

namespace jumplab {

// A key by where it is on the keyboard, named for a US layout. The numbers are USB usage codes,
// which SDL's scancodes are too; keys without a name here keep their number.
enum class Key : std::uint16_t {
  a = 4,
  d = 7,
  s = 22,
  w = 26,
  x = 27,
  z = 29,
  enter = 40,
  escape = 41,
  backspace = 42,
  tab = 43,
  space = 44,
  period = 55,
  f1 = 58,
  f2 = 59,
  f11 = 68,
  f12 = 69,
  delete_forward = 76,
  right = 79,
  left = 80,
  down = 81,
  up = 82,
  keypad_minus = 86,
  keypad_plus = 87,
  keypad_enter = 88,
  left_shift = 225,
  right_shift = 229,
};

struct KeyEvent {
  Key key{};
  bool down = false;
  bool repeat = false;
  bool control = false;
  bool shift = false;
  bool alt = false;
};

}  // namespace jumplab
