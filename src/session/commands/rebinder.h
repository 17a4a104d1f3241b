#pragma once

#include <optional>
#include <utility>

#include "session/settings/bindings.h"

namespace jumplab {

// Binds the next key or button to an action.
class Rebinder {
 public:
  std::optional<Action> waiting_for;

  // Both return whether they took it.
  bool offer(const KeyEvent& key, Bindings& bindings);
  bool offer(PadButton button, Bindings& bindings);

  // What the last binding took the place of. Empty if nothing.
  std::string take_news() { return std::exchange(news_, {}); }

 private:
  void note_taking_from(std::optional<Action> action);

  std::string news_;
};

}  // namespace jumplab
