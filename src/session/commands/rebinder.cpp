#include "session/commands/rebinder.h"

namespace jumplab {

// Esc and Start give up. They, F1 and Tab must always get one out, and a key with Ctrl never plays.
bool Rebinder::offer(const KeyEvent& key, const Keymap& keymap, Bindings& bindings) {
  if (!waiting_for || !key.down) return false;
  if (key.control || key.repeat || key.key == Key::f1 || key.key == Key::tab || key.key == Key{}) {
    return true;
  }
  if (key.key != Key::escape) {
    if (const Command* const command = keymap.command_for({.key = key.key, .down = true}, in_lab)) {
      news_ = "That key now needs Alt to be the shortcut for: " + std::string(command->help);
    }
    note_taking_from(bindings.keys.action_of(key.key));
    bindings.keys.bind(*waiting_for, key.key);
  }
  waiting_for.reset();
  return true;
}

bool Rebinder::offer(PadButton button, Bindings& bindings) {
  if (!waiting_for) return false;
  if (button != PadButton::start) {
    note_taking_from(bindings.buttons.action_of(button));
    bindings.buttons.bind(*waiting_for, button);
  }
  waiting_for.reset();
  return true;
}

void Rebinder::note_taking_from(std::optional<Action> action) {
  if (action && action != waiting_for) {
    news_ = "That was taken away from: " +
            std::string(action_names.at(static_cast<std::size_t>(*action)));
  }
}

}  // namespace jumplab
