#pragma once

#include <string_view>

#include "session/settings/key.h"

namespace jumplab {

// The keys of a command. They are written once, as the user is shown them.
struct Shortcut {
  enum class Repeats { no, yes };
  // What becomes of it while a text field has the keyboard.
  enum class InText {
    ends_typing,  // If it has Ctrl; else it is typing.
    works,
    is_the_fields,
  };

  std::string_view keys;  // As in "Ctrl+Shift+S". Empty if there are none.
  Repeats repeats = Repeats::no;
  InText in_text = InText::ends_typing;

  // Whether the event is about its key, whatever the modifiers.
  bool has_key(const KeyEvent& event) const;
  bool is_pressed_by(const KeyEvent& event) const;
};

}  // namespace jumplab
