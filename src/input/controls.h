#pragma once

#include <bitset>
#include <vector>

#include "input/key.h"
#include "sim/input.h"
#include "sim/stage.h"

namespace jumplab {

// Turns key events, which come at any time, into one input per tick.
class Controls {
 public:
  // Returns whether the key is one that plays the game.
  bool handle(const KeyEvent& event);

  // For when key releases will no longer arrive.
  void release_all();

  // Each press goes to exactly one call of this, even if its key is already up again.
  Input take_input(const Stage& stage);

 private:
  enum class Action { left, right, up, down, jump, dash, count };
  using Actions = std::bitset<static_cast<std::size_t>(Action::count)>;

  static Actions actions_of(Key key);

  std::vector<Key> held_;
  Actions pressed_;
};

}  // namespace jumplab
