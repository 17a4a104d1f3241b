#pragma once

#include <optional>
#include <vector>

#include "analysis/reach/window.h"

namespace jumplab {

// A small change to a plan of one press.
struct Mutation {
  enum class Kind {
    set_hold,  // To `amount` ticks, as with all amounts.
    change_hold,
    move_turn,
    move_turns_from,
    drop_turn,
    stop,  // From that tick on, as is the next.
    let_go,
    longer_run_up,  // It starts so many strides farther back, and gets to the take-off as before.
    start_ahead,    // By so many strides at top speed.
    start_aside,
    start_later,  // Against the movers.
  };

  Kind kind{};
  double amount = 0;
  std::size_t turn = 0;
  bool is_likely = false;  // To help, so it is tried first.

  bool operator==(const Mutation&) const = default;
};

// A try of a plan with its press just outside the window.
struct NearMiss {
  Attempt attempt;
  Ticks press_tick = 0;
  bool of_narrow_window = false;
};

// Those that could turn it into a landing on `target`. The likeliest come first.
std::vector<Mutation> mutations_for(const Plan& plan, const NearMiss& miss, const Box& target,
                                    const SearchSpace& space);

// By as much of `shift` as the surface has room for. Returns that share of it.
double move_start(Plan& plan, Vec2 shift, SurfaceId surface, const SearchSpace& space);

// Of a full jump.
Ticks rising_ticks(const SearchSpace& space);

// None if it changes nothing, or makes no sense.
std::optional<Plan> mutated(Plan plan, const Mutation& mutation, SurfaceId from,
                            const SearchSpace& space);

}  // namespace jumplab
