#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "analysis/reach/search_space.h"
#include "analysis/trace/tape.h"

namespace jumplab {

// Inputs that take the player from one surface to another. The steering and the presses are kept
// apart, so that each can be moved by itself.
struct Plan {
  struct Turn {
    Ticks tick = 0;
    Vec2 move;                // Until the next turn.
    bool holds_back = false;  // From a sprint.

    bool operator==(const Turn&) const = default;
  };

  struct Press {
    static constexpr Ticks held_throughout = std::numeric_limits<Ticks>::max();

    Ticks tick = 0;
    Button Input::*button = &Input::jump;
    Ticks hold = 0;
    std::optional<Vec2> aim;  // It takes the place of the steering on that tick.

    bool operator==(const Press&) const = default;
  };

  // A change of input, which can come early or late. A release moves along with its press.
  struct Timing {
    enum class Kind { turn, press, release };

    Kind kind{};
    std::size_t index = 0;
  };

  Solo start;              // Before tick 0.
  bool from_rest = false;  // They have stood there for long, so a press may come before tick 0.
  std::vector<Turn> turns;
  std::vector<Press> presses;
  Ticks length = 0;  // About when they land.

  // A loose plan sprints throughout, and its Up and Down go with its presses. That may miss.
  enum class Fidelity { loose, exact };
  static Plan of(const Solo& start, std::span<const Stretch> way, const SearchSpace& space,
                 Fidelity fidelity = Fidelity::loose);

  // All but the one that sets the player going, from which the rest are timed.
  std::vector<Timing> timings() const;
  Ticks tick_of(Timing timing) const;
  void move(Timing timing, Ticks by);
  bool is_in_order() const;
  // Of its turns and presses. Both are 0 if it has none.
  Ticks first_tick() const;
  Ticks last_tick() const;

  // With only the first `count` of its presses.
  Input input_at(Ticks tick, const SearchSpace& space, std::size_t count) const;
  Input input_at(Ticks tick, const SearchSpace& space) const {
    return input_at(tick, space, presses.size());
  }

  // For how many ticks from that one on the input stays the same, at least.
  Ticks steady_from(Ticks tick) const;

  // Makes `tick` the new tick 0. They must be at rest until the later of the two.
  void begin_at(Ticks tick, const SearchSpace& space);
};

inline Input Plan::input_at(Ticks tick, const SearchSpace& space, std::size_t count) const {
  Input input;
  bool holds_back = false;
  for (const Turn& turn : turns) {
    if (turn.tick > tick) break;
    input.move = turn.move;
    holds_back = turn.holds_back;
  }
  for (const Press& press : std::span(presses).first(count)) {
    if (press.tick > tick) continue;  // Two buttons that are mistimed may change places.
    input.*press.button = {.held = tick - press.tick < press.hold, .pressed = tick == press.tick};
    if (tick == press.tick && press.aim) input.move = *press.aim;
  }
  return holds_back ? input : space.at_full_speed(input);
}

// A way from one surface to another, or to the goal.
struct Jump {
  SurfaceId from = the_start;
  SurfaceId to = the_goal;
  Ticks window = 0;
  Plan plan;
  std::vector<Vec2> path;    // A point for each tick, from the take-off.
  std::vector<Event> moves;  // What is done on the way, in order.
  bool is_rough = false;     // Its window got a bounded effort, and that ran out.

  std::pair<SurfaceId, SurfaceId> ends() const { return {from, to}; }
  int presses() const { return static_cast<int>(plan.presses.size()); }
  bool is_walk() const { return presses() == 0 && path.size() <= 2; }

  // Nobody makes one of these on purpose.
  static constexpr Ticks least_window_of_no_stunt = 4;
  bool is_stunt() const { return window < least_window_of_no_stunt; }
};

}  // namespace jumplab
