#pragma once

#include <cstdint>

#include "physics/base/ticks.h"
#include "physics/geometry/geometry.h"

namespace jumplab {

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

}  // namespace jumplab
