#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "physics/geometry/geometry.h"
#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "session/settings/bindings.h"

namespace jumplab {

struct PadEvent {
  struct ButtonMoved {
    PadButton button{};
    bool down = false;
  };
  struct StickMoved {
    Axis axis{};
    double tilt = 0;  // From -1 to 1, as the pad reports it.
  };
  struct Unplugged {};

  std::int32_t pad = 0;
  std::variant<ButtonMoved, StickMoved, Unplugged> what;
};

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
