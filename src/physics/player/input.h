#pragma once

#include "physics/geometry/geometry.h"

namespace jumplab {

// The two are independent: a tap between ticks is pressed but no longer held.
struct Button {
  bool held = false;
  bool pressed = false;

  bool operator==(const Button&) const = default;
};

// What the player asks for during one tick.
struct Input {
  Vec2 move;  // Each axis is within -1 to 1.
  Button jump;
  Button dash;

  // The next tick's, if no key moves.
  Input held_on() const { return {move, {jump.held}, {dash.held}}; }

  bool operator==(const Input&) const = default;
};

}  // namespace jumplab
