#pragma once

#include <cmath>
#include <cstdint>

#include "physics/player/player.h"

// What a search must know of a player, so that it need know nothing of moves. A move that gives
// the player something new to spend or to wait for says so here.

namespace jumplab {

// Mixes small whole numbers into one, to tell whether a search has been somewhere.
class StateKey {
 public:
  StateKey& add(double part) {
    bits_ = (bits_ ^ static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(part)))) *
            0x9e3779b97f4a7c15U;
    bits_ ^= bits_ >> 29U;
    return *this;
  }
  StateKey& add(Vec2 parts) { return add(parts.x).add(parts.y); }
  std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 1;
};

// The yes-or-no part of a player's state. A tick that changes it is a moment to choose anew.
struct Situation {
  std::uint8_t posture = 0;  // Their state, and whether they crouch.
  PitStage pit{};
  bool grounded = false;
  bool can_take_off = false;  // From the ground, or from where it just was.
  bool can_dash = false;
  bool can_steer = false;
  bool rises = false;
  bool is_stopped = false;  // Sideways.

  static Situation of(const Player& player, const Stage& plain);
  // Whether the tick before was the last on which something could be done.
  bool closes_a_chance_of(const Situation& before) const {
    return (before.can_take_off && !can_take_off) || pit > before.pit;
  }
  bool operator==(const Situation&) const = default;
};

// Players with the same key have much the same future. A tile has `fineness` steps on each side.
StateKey coarse_key(const Player& player, double time, const Stage& stage, double fineness);

// The longest wait for anything that is near enough to matter to move, come or go; 0 with none.
double period_near(const Box& box, const Stage& stage);

// It tells moments apart by all that moves, comes or goes near `box`, to within `step` seconds.
StateKey moment_key(const Box& box, const LevelState& state, double time, const Stage& stage,
                    double step);

// Of two players with the same key, the one with more will get higher or farther. It is in pixels.
double lead_of(const Player& player, const Stage& stage);
// Of any two players in one tile, the one with more has more ways to go on.
double freedom_of(const Player& player, const Stage& stage);

// Whether they are the same, but for a press that has done nothing yet.
bool are_alike(const Player& one, const Player& other);

// The hitbox at its smallest anywhere in the level, which decides what is a wall.
Box smallest_body(const Stage& stage);

// Whether they stand or hold on, and so could stay.
bool has_foothold(const Player& player);

}  // namespace jumplab
