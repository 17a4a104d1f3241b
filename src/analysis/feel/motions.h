#pragma once

#include <optional>
#include <vector>

#include "physics/tuning/tuning.h"
#include "physics/world/solo.h"

// Whole movements on level ground. Each takes a player who is ready for it, and gives none if it
// would never end.

namespace jumplab {

// A movement that has not ended by then counts as endless.
inline constexpr double longest_trial_seconds = 120;

// The player on an empty floor, in the tuning's own pixels. A copy goes on independently.
class Trial {
 public:
  // Standing still.
  Trial(const Tuning& tuning, View view);

  void step(const Input& input) { solo_.step(input, stage_, &report_); }

  // Steps until `done()` is true. Returns the ticks that took, or none if it never was.
  template <typename Done>
  std::optional<Ticks> step_until(Input input, Done&& done) {
    for (Ticks ticks = 1; ticks <= patience(); ++ticks) {
      step(input);
      if (done()) return ticks;
      input = input.held_on();
    }
    return std::nullopt;
  }

  void set_to_top_speed() { solo_.player.velocity.x = top_speed(); }
  void remove_floor();
  void restore_floor();
  // In the place of the floor: an endless wall, which the player's box touches on its right.
  void raise_wall();
  // In the place of the floor: deep water, whose surface is just over their head.
  void flood();
  // Across the whole path, with `from` measured as `offset().x` is.
  void dig_pit(double from, double width);

  const Player& player() const { return solo_.player; }
  const Stage& stage() const { return stage_; }
  const PlayerReport& report() const { return report_; }
  bool just(Event event) const { return report_.events.has(event); }
  // From the starting point.
  Vec2 offset() const;
  // Drag may keep it under that of the tuning.
  double top_speed() const { return top_speed_; }
  Ticks patience() const { return stage_.ticks(longest_trial_seconds); }

 private:
  Stage stage_;
  Solo solo_;
  PlayerReport report_;
  double top_speed_;
};

inline constexpr Input forward_input{.move = {1, 0}};
inline constexpr Input held_jump_input{.jump = {.held = true, .pressed = true}};
inline constexpr Input tapped_jump_input{.jump = {.pressed = true}};
inline constexpr Input forward_jump_input{forward_input.move, held_jump_input.jump};

// What a top-view player gets away with at a pit. Both take one who is standing still.
std::optional<double> widest_hopped_pit(const Trial& standing, double hop_distance);

// The ticks of walking on, from the one that first feels the pit.
std::optional<Ticks> ticks_to_turn_back(const Trial& standing);

struct Apex {
  double height = 0;
  Ticks ticks = 0;
};

// Only the way up. It gives up after `patience` ticks.
std::optional<Apex> rise_of(Trial trial, const Input& takeoff, Ticks patience);

// From the starting point, a point for each tick; the first is the start itself.
using Flight = std::vector<Vec2>;
std::optional<Flight> flight_of(Trial trial, const Input& takeoff);

struct SpeedSample {
  double distance = 0;
  double speed = 0;
};

// A sample for each tick, after one for the start.
using SpeedChange = std::vector<SpeedSample>;
std::optional<SpeedChange> speeding_up(Trial trial, Ticks patience);
std::optional<SpeedChange> stopping(Trial trial);

Trial at_top_speed(Trial trial);

// What the further moves come to. Each gives none if its move is off or
// would never end.
std::optional<double> dash_length(const Tuning& tuning);
std::optional<double> air_jump_height(const Tuning& tuning);
std::optional<double> wall_jump_height(const Tuning& tuning);
bool climbs_single_wall(const Tuning& tuning);
std::optional<double> wall_climb_height(const Tuning& tuning);
std::optional<double> slide_length(const Tuning& tuning);
std::optional<double> glide_distance(const Tuning& tuning);
std::optional<double> bank_height(const Tuning& tuning);
std::optional<double> dragged_speed(const Tuning& tuning);

}  // namespace jumplab
