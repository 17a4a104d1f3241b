#include "input/rebinder.h"

namespace jumplab {

// Esc and Start give up. They, F1 and Tab must always get one out, and a key with Ctrl never plays.
bool Rebinder::offer(const KeyEvent& key, Bindings& bindings) {
  if (!waiting_for || !key.down) return false;
  if (key.control || key.repeat || key.key == Key::f1 || key.key == Key::tab || key.key == Key{}) {
    return true;
  }
  if (key.key != Key::escape) bindings.keys.bind(*waiting_for, key.key);
  waiting_for.reset();
  return true;
}

bool Rebinder::offer(PadButton button, Bindings& bindings) {
  if (!waiting_for) return false;
  if (button != PadButton::start) bindings.buttons.bind(*waiting_for, button);
  waiting_for.reset();
  return true;
}

}  // namespace jumplab
