#pragma once

#include <optional>

#include "session/input/pad.h"

namespace jumplab {

enum class MenuMove { up, down, left, right, choose, back };

// The arrows, Enter, Space and Esc always work, and so do the keys that play.
std::optional<MenuMove> menu_move_of(const KeyEvent& event, const Bindings& bindings);

// The d-pad, the stick, A and B, however the game's buttons are bound.
class PadMenuMoves {
 public:
  // Give it every event, so that a stick that was already held does not count.
  std::optional<MenuMove> take(const PadEvent& event);

 private:
  Vec2 leaning_;  // -1, 0 or 1 on each axis.
};

}  // namespace jumplab
