#pragma once

#include <optional>

#include "input/bindings.h"

namespace jumplab {

// Binds the next key or button to an action.
class Rebinder {
 public:
  std::optional<Action> waiting_for;

  // Both return whether they took it.
  bool offer(const KeyEvent& key, Bindings& bindings);
  bool offer(PadButton button, Bindings& bindings);
};

}  // namespace jumplab
