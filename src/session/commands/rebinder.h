#pragma once

#include <optional>
#include <utility>

#include "session/commands/keymap.h"

namespace jumplab {

// Binds the next key or button to an action.
class Rebinder {
 public:
  std::optional<Action> waiting_for;

  // Both return whether they took it.
  bool offer(const KeyEvent& key, const Keymap& keymap, Bindings& bindings);
  bool offer(PadButton button, Bindings& bindings);

  // What the last binding took the place of. Empty if nothing.
  std::string take_news() { return std::exchange(news_, {}); }

 private:
  void note_taking_from(std::optional<Action> action);

  std::string news_;
};

}  // namespace jumplab
