#pragma once

#include <bitset>
#include <map>
#include <set>
#include <vector>

#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "session/input/pad.h"

namespace jumplab {

// Turns key and pad events, which come at any time, into one input per tick.
class Controls {
 public:
  void configure(const Bindings& bindings, double stick_dead_zone);

  // Both return whether the key or button is one that plays the game.
  bool handle(const KeyEvent& event);
  bool handle(const PadEvent& event);

  bool is_touched() const;
  // For presses that were meant for a menu. What is held stays held.
  void forget_presses() { keys_pressed_ = buttons_pressed_ = {}; }
  // For when releases will no longer arrive.
  void release_all();

  // Each press goes to exactly one call of this, even if its key is already up again.
  Input take_input(const Stage& stage, const Player& player = {});

 private:
  using Actions = std::bitset<action_names.size()>;

  struct Pad {
    std::set<PadButton> held;
    Vec2 stick;
  };

  static Actions only(std::optional<Action> action);

  Bindings bindings_;
  double stick_dead_zone_ = 0;
  std::vector<Key> held_;
  Actions keys_pressed_;
  std::map<std::int32_t, Pad> pads_;
  Actions buttons_pressed_;
};

}  // namespace jumplab
