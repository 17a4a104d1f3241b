#pragma once

#include <cstdint>
#include <optional>

#include "physics/base/fixed_list.h"
#include "physics/base/ticks.h"
#include "physics/collision/obstacle.h"
#include "physics/geometry/geometry.h"
#include "physics/player/events.h"
#include "physics/player/pit_samples.h"

namespace jumplab {

inline constexpr std::size_t most_sweeps_a_tick = 12;

// What a tick did to the player, as far as the game goes by it.
struct PlayerOutcome {
  Events events;
  bool teleported = false;
  bool blocked = false;                     // Something stopped one of their moves.
  FixedList<Box, most_sweeps_a_tick> path;  // What their box swept.
};

// The simulation's own account of a press that did nothing, or of an assist that saved a jump or
// just failed to.
struct PressDiagnosis {
  // `amount` is in ticks, or in pixels where noted.
  enum class Kind : std::uint8_t {
    saved_by_coyote,
    saved_by_buffer,
    saved_by_nudge,  // Pixels.
    missed_nudge,    // Pixels.
    jump_after_coyote,
    jump_before_buffer,
    jump_far_from_wall,  // Pixels.
    jump_too_steep,      // Degrees.
    jump_on_spring,
    jump_inside_floor,
    jump_in_air,
    jump_no_air_jumps_left,
    jump_while_dashing,
    jump_slipping,
    jump_doomed,
    jump_respawning,
    dash_off,
    dash_in_top_view,
    dash_while_dashing,
    dash_used,
    dash_cooling_down,
    dash_in_pit,
    dash_respawning,
  };

  Kind kind = Kind::jump_in_air;
  double amount = 0;
  Vec2 at;
  Ticks ticks_ago = 0;  // What became of a press is known only after its buffer has run out.
  Ticks also_late = 0;  // For a press too early for the buffer that also missed coyote time.

  bool is_refusal() const { return kind > Kind::missed_nudge; }
  bool is_save() const { return kind <= Kind::saved_by_nudge; }
  bool operator==(const PressDiagnosis&) const = default;
};

// One attempt to move the player's box in a straight line.
struct Sweep {
  Vec2 wanted;
  Box before;
  Box after;
  std::optional<Contact> contact;
};

// What a mover pinned the player against.
struct Crush {
  ObstacleId mover;
  ObstacleId against;
};

// How and why a tick went as it did, for whoever asks. Nothing in it affects the world.
class PlayerReport {
 public:
  Events events;
  PitSamples pit_samples;
  PitEffect pit;
  std::optional<ObstacleId> head_bump;  // What ended a rise.
  std::optional<Crush> crush;
  PressDiagnosis waiting_refusal;  // Why the buffered jump did nothing when it was pressed.

  // A player who sinks keeps the values with which the pit took them.
  void clear(bool is_sinking = false) {
    events = {};
    if (!is_sinking) pit_samples = {};
    if (!is_sinking) pit = {};
    head_bump.reset();
    crush.reset();
    sweeps_.clear();
    diagnoses_.clear();
  }
  void add(const Sweep& sweep) { sweeps_.add(sweep); }
  void add(const PressDiagnosis& diagnosis) { diagnoses_.add(diagnosis); }

  std::span<const Sweep> sweeps() const { return sweeps_.all(); }
  std::span<const PressDiagnosis> diagnoses() const { return diagnoses_.all(); }

 private:
  FixedList<Sweep, most_sweeps_a_tick> sweeps_;
  FixedList<PressDiagnosis, 5> diagnoses_;  // A nudge, a replaced press, two saves and a dash.
};

}  // namespace jumplab
